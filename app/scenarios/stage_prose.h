#pragma once

#include "app/scenarios/sentence.h"
#include "core/model/project.h"

namespace lanesmith {

/// Its name, length and theme, and how a run enters and leaves it.
void describeStage(Prose& prose, Scenario& scenario, int number, const Project& project);
/// Nothing if the project has no combination with a name.
void describeStageProps(Prose& prose, Scenario& scenario, int number, const ProjectSettings& settings);

} // namespace lanesmith
