#pragma once

#include "core/analysis/scenario_report.h"
#include "core/run/run_plan.h"

namespace lanesmith {

/// The stretches of rows on which no chunk of the pool is within the variance of the curve.
[[nodiscard]] std::vector<RowSpan> curveGaps(const RunPlan& plan);

void checkCurve(ScenarioReport& report, const RunPlan& plan);

/// The chunks that no scenario places. Nothing for a project without scenarios.
[[nodiscard]] Problems chunksNeverDrawn(const ProjectFolder& folder);

} // namespace lanesmith
