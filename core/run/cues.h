#pragma once

#include "core/run/run_event.h"
#include "core/run/stream.h"

namespace lanesmith {

/// Appends the warnings, trains, sirens and notices that begin on `rows` at `tick`, and gives the next tick
/// at which any does.
Tick addCues(const Stream& stream, RowSpan rows, Tick tick, std::vector<RunEvent>& events);

/// A row has at most two of the first three at once, and a notice for each layer.
[[nodiscard]] inline std::size_t mostCuesOn(RowSpan rows, const RunPlan& plan) {
    return (3 + plan.mostLayers()) * (rows.size() + 1);
}

} // namespace lanesmith
