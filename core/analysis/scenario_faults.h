#pragma once

#include "core/analysis/scenario_report.h"

namespace lanesmith {

/// Chunks, tags, item tables and named choices that are not there, and chunks of mixed widths.
void checkReferences(ScenarioReport& report);

/// Rules that a chunk cannot satisfy, or that give it a lane in error, on a sample of seeds.
/// Also the keys of a rule that do nothing.
void checkRules(ScenarioReport& report);

/// Chunks for which vetting found no fair roll, or few.
void checkFairRolls(ScenarioReport& report, const FairRolls& rolls);
/// A starting column of the scenario's own that its field lacks.
void checkOverrides(ScenarioReport& report);

} // namespace lanesmith
