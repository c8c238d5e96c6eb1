#pragma once

#include "app/scenarios/sentence.h"
#include "core/model/project.h"

namespace lanesmith {

void describeScatter(Prose& prose, std::vector<ScatterRule>& rules, const ProjectSettings& settings);

} // namespace lanesmith
