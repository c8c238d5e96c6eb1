#pragma once

#include "app/scenarios/sentence.h"
#include "core/model/project.h"

namespace lanesmith {

/// Slots, lives, the clock and par times, if the scenario is a level. `best` is the solver's time, once
/// known.
void describeLevel(Prose& prose, Scenario& scenario, const Project& project, std::optional<Tick> best);
/// The scroll line, and the rules that the scenario has in place of the project's.
void describeOverrides(Prose& prose, Scenario& scenario, const Project& project);

} // namespace lanesmith
