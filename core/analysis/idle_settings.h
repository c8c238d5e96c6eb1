#pragma once

#include "core/analysis/scenario_report.h"

namespace lanesmith {

/// Warns of each key of a scenario that does nothing for want of another, and offers to remove it.
void checkIdleSettings(ScenarioReport& report);

} // namespace lanesmith
