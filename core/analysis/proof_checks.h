#pragma once

#include "core/analysis/scenario_report.h"
#include "core/run/run_plan.h"

#include <stop_token>

namespace lanesmith {

// The plan must be free of errors. See docs/proof.md.

/// The `check` of a scenario with `"fair": true` that a proof would fail.
inline constexpr const char* sampledCheck = "only-sampled";

/// For a proven scenario: an error for each condition that fails, and a warning for each chunk with few
/// rolls.
void checkProof(ScenarioReport& report, const RunPlan& plan, const std::stop_token& stop = {});

/// For a scenario whose rolls are only sampled: a warning if it is found to break the promise of a proof.
void checkAgainstProof(ScenarioReport& report, const RunPlan& plan, const std::stop_token& stop = {});

} // namespace lanesmith
