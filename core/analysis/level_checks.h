#pragma once

#include "core/analysis/scenario_report.h"
#include "core/run/run_plan.h"

#include <stop_token>

namespace lanesmith {

/// The `check` of a goal that the solver reaches, but not in a way that the proof can vouch for.
inline constexpr const char* unprovenGoalCheck = "unproven-goal";

/// What can be told of a level without a search: a pool, too many rows, and slots beside the field.
void checkLevelLayout(ScenarioReport& report);
/// Proves that a trip from the start, begun at any tick, reaches each goal in time, and holds the par times
/// against the solver's best. The plan must be free of errors.
void checkLevel(ScenarioReport& report, const SharedPlan& plan, const std::stop_token& stop = {});

} // namespace lanesmith
