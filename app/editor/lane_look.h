#pragma once

#include "core/model/lane_kind.h"

#include <QColor>

namespace lanesmith {

/// How a kind of lane shows in lists, thumbnails and the timeline.
struct LaneLook {
    QString label;
    QString icon;
    QColor ground;
    QColor object;
};

[[nodiscard]] LaneLook lookOf(LaneKind kind);

} // namespace lanesmith
