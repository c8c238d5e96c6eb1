#pragma once

#include "core/world/terrain.h"

namespace lanesmith::testing {

/// For each of `ticks`, the columns of row 0 from which the terrain's last row can be reached with the lead
/// won back, under the default rules. It sweeps backward through every tick and place, with the figures of
/// those rules written out, and shares no code with the proof or the solver.
[[nodiscard]] std::vector<Columns> sweepCredit(const Terrain& terrain, TickSpan ticks, Tick slack);

} // namespace lanesmith::testing
