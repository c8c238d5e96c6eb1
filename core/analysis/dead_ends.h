#pragma once

#include "core/analysis/scenario_report.h"
#include "core/run/run_plan.h"

namespace lanesmith {

/// Tiles of a chunk's last row from which, with some chunk that can follow, the only way on is back.
/// At most one problem for each chunk.
void checkDeadEnds(ScenarioReport& report, const RunPlan& plan);

} // namespace lanesmith
