#pragma once

#include "core/model/rules.h"
#include "core/world/terrain.h"

// What the solver is measured against: searches that step one bit mask per row through every tick. They give
// the earliest arrival on land from the middle column at tick 0, with no scroll line and no route.

namespace lanesmith::bench {

/// Works out each row's mask from its vehicles in every tick.
[[nodiscard]] std::optional<Tick> arrivalByPlainMasks(const Terrain& terrain, const Rules& rules);

/// Changes a row's mask only at the ticks where the solver's own safe intervals begin and end.
[[nodiscard]] std::optional<Tick> arrivalByScheduledMasks(const Terrain& terrain, const Rules& rules);

} // namespace lanesmith::bench
