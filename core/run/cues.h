#pragma once

#include "core/run/run_event.h"
#include "core/run/stream.h"

namespace lanesmith {

/// Appends the warnings, trains, sirens and notices that begin on `rows` at `tick`, and gives the next tick
/// at which any does. A row has at most two of the first three at once, and a notice for each layer.
Tick addCues(const Stream& stream, RowSpan rows, Tick tick, std::vector<RunEvent>& events);

} // namespace lanesmith
