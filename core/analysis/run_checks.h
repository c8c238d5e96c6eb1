#pragma once

#include "core/analysis/scenario_report.h"
#include "core/run/run_plan.h"

#include <stop_token>

// Chunks that can each be crossed may still not be crossed together. The plan must be free of errors.

namespace lanesmith {

/// Tries the pairs of `seamsToTry` on a sample of rolls, without the scroll line.
void checkSeams(ScenarioReport& report, const RunPlan& plan, const std::stop_token& stop);

/// Solves whole runs on a sample of seeds, with the scroll line.
void checkRuns(ScenarioReport& report, const SharedPlan& plan, const std::stop_token& stop);

} // namespace lanesmith
