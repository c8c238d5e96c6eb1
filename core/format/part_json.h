#pragma once

#include "core/format/reader.h"
#include "core/model/lane.h"

// The keys that lanes, layers and the objects of a pattern have in common.

namespace lanesmith {

/// A number, a range, or a word that the field allows. Unknown keys of a range go to `rangeExtras`.
[[nodiscard]] Setting readSetting(const ValueReader& value, const FieldSpec& spec, Extras& rangeExtras);
[[nodiscard]] Json settingJson(const Setting& setting, const FieldSpec& spec);

[[nodiscard]] Columns readColumns(ObjectReader& object, std::string_view key, int width, int since = 1);
void addColumns(Json& json, std::string_view key, Columns columns);

/// Reads the thing, the columns, the fields, the objects and the pulse that the layer's preset has.
void readLayerKeys(ObjectReader& object, Layer& layer, int width);

/// `rocks` go beside the columns.
void addLayerKeys(Json& json, const Layer& layer, Columns rocks = {});

} // namespace lanesmith
