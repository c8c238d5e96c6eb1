#pragma once

#include "core/analysis/check.h"

namespace lanesmith {

/// Every check of scenarios, spawns and properties. The tasks keep their own copy of the folder.
[[nodiscard]] std::vector<CheckTask> scenarioChecks(const ProjectFolder& folder);

/// What can be told of one scenario at once, without a search: broken references, mixed widths, rules that
/// cannot be satisfied, and chunks that lack fair rolls if the project holds rolls for it.
[[nodiscard]] Problems scenarioFaults(const ProjectFolder& folder, const std::string& scenarioId);

/// All that stands in the way of a run of one scenario: `scenarioFaults`, and the errors of its chunks.
[[nodiscard]] Diagnostics diagnoseRun(const ProjectFolder& folder, const std::string& scenarioId);

} // namespace lanesmith
