#pragma once

#include "core/edit/chunk_edits.h"

namespace lanesmith {

/// What the designer is working on: a chunk and some of its lanes, or else a scenario.
/// Every panel shares it, and undo brings it back.
struct Selection {
    std::string chunk; ///< An id.
    LaneSet lanes;
    std::string scenario;     ///< An id.
    PartIndex part;           ///< Of each of the lanes.
    std::optional<int> stage; ///< Of the scenario.

    bool operator==(const Selection&) const = default;
};

} // namespace lanesmith
