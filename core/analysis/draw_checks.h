#pragma once

#include "core/analysis/scenario_report.h"
#include "core/run/run_plan.h"

namespace lanesmith {

/// Whether a chunk of the stage's pool is within the variance of `difficulty`.
[[nodiscard]] bool anyChunkFits(const RunPlan& plan, int stage, int difficulty);

/// The stretches of rows on which none is.
void checkCurve(ScenarioReport& report, const RunPlan& plan);

/// The chunks that no scenario places. Nothing for a project without scenarios.
[[nodiscard]] Problems chunksNeverDrawn(const ProjectFolder& folder);

} // namespace lanesmith
