#pragma once

#include "core/model/catalogue.h"
#include "core/model/lane_kind.h"
#include "core/world/rolled_lane.h"

#include <QColor>

namespace lanesmith {

/// How a lane, or one of its layers, shows in lists, thumbnails and the timeline.
struct LaneLook {
    QString label;
    QString icon;
    QColor ground;
    QColor object;
};

[[nodiscard]] LaneLook lookOf(LaneKind kind);

/// It goes by its type or its thing, if it has one. `layer` counts as in `PartIndex`.
[[nodiscard]] LaneLook lookOf(const Lane& lane, const Catalogue& catalogue, int layer = 0);

/// The colour of a layer's objects says what they do, whatever they are called.
[[nodiscard]] QColor inkOf(const RolledLane& lane, int layer);

} // namespace lanesmith
