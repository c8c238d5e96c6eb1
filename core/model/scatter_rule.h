#pragma once

#include "core/model/lane_kind.h"
#include "core/model/spawns.h"
#include "core/model/spread.h"

#include <optional>

namespace lanesmith {

/// Scenery with this name, or a pickup from this item table. Just one of the two is given.
struct ScatterSubject {
    std::string scenery;
    std::string table;

    bool operator==(const ScatterSubject&) const = default;
};

struct Companion : ScatterSubject {
    int oneIn = 35;
    std::int64_t distance = 1000; ///< To the left or the right.
    Extras extras;

    bool operator==(const Companion&) const = default;
};

enum class Placement {
    Area, ///< Each anywhere in the area.
    Walk, ///< The first anywhere, and each of the others a step from the last.
};

inline constexpr std::array<std::string_view, 2> placementNames{"area", "walk"};

/// How a scenario strews each placed chunk with scenery or bonuses. Lengths are in thousandths of a tile.
struct ScatterRule : ScatterSubject {
    Placement placement = Placement::Area;
    Spread count{{1, 1}};
    std::optional<Spread> across; ///< From the field's left edge; the whole field if left out.
    std::vector<LaneKind> on{LaneKind::Grass};
    Spread angle{{0, 359}}; ///< Of a step, in degrees: 0 is to the right, and 90 ahead.
    Spread distance{{1000, 3000}};
    Spread variant;                              ///< Of scenery.
    Spread size{{wholeFraction, wholeFraction}}; ///< The scale to draw at.
    std::int64_t clearance = 500;
    int attempts = 8;       ///< For each object.
    bool fromStart = false; ///< Also in the view that a run opens with.
    std::optional<Companion> companion;
    Extras extras;

    bool operator==(const ScatterRule&) const = default;
};

} // namespace lanesmith
