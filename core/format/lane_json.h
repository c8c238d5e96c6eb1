#pragma once

#include "core/format/reader.h"
#include "core/model/lane.h"

namespace lanesmith {

/// A number, a range, or a word that the field allows. Unknown keys of a range go to `rangeExtras`.
[[nodiscard]] Setting readSetting(const ValueReader& value, const FieldSpec& spec, Extras& rangeExtras);
[[nodiscard]] Json settingJson(const Setting& setting, const FieldSpec& spec);

/// `index` is the lane's place in its chunk, which its key defaults to, and `width` the chunk's.
[[nodiscard]] Lane readLane(const ValueReader& value, int index, int width);
[[nodiscard]] Json laneJson(const Lane& lane, int index);

} // namespace lanesmith
