#pragma once

#include "core/format/part_json.h"
#include "core/model/catalogue.h"

namespace lanesmith {

/// What reading a lane depends on beside the lane itself.
struct LaneContext {
    const Catalogue& catalogue;
    int width = limits::maxWidth;
};

/// `index` is its place in its list, which its key defaults to.
[[nodiscard]] Lane readLane(const ValueReader& value, int index, const LaneContext& context);
[[nodiscard]] Layer readLayer(const ValueReader& value, int index, const LaneContext& context);

/// Of one that follows a type, only what it changes about that.
[[nodiscard]] Json laneJson(const Lane& lane, int index);
[[nodiscard]] Json layerJson(const Layer& layer, int index);

/// What the lanes or layers that follow a type or a thing take from it.
[[nodiscard]] Json bequestOf(const LaneType& type);
[[nodiscard]] Json bequestOf(const Thing& thing);

} // namespace lanesmith
