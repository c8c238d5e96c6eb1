#pragma once

#include "core/run/run_plan.h"
#include "core/world/objects.h"

namespace lanesmith {

/// The row after a level's last, which can be entered only at its slots. Any other plan's has none.
struct Hedge {
    explicit Hedge(const RunPlan& plan);

    [[nodiscard]] std::uint64_t idOf(int column) const;
    /// Appends its trees and slots, if it has any and is among `rows`.
    void collect(RowSpan rows, Extent across, std::vector<WorldObject>& objects) const;
    /// For a search: a terrain that reaches up to the hedge gets it as its last lane, with these slots open.
    void closeOff(Terrain& terrain, Columns open) const;

    Row row = 0;
    Columns goals;
    int width;
};

} // namespace lanesmith
