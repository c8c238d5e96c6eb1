#pragma once

#include "core/run/run_event.h"

namespace lanesmith {

/// Appends the warnings, trains and sirens that begin on `rows` at `tick`, and gives the next tick at which
/// any does.
Tick addCues(const Terrain& terrain, RowSpan rows, Tick tick, std::vector<RunEvent>& events);

} // namespace lanesmith
