#pragma once

#include "app/scenarios/sentence.h"
#include "core/model/project.h"
#include "core/model/stages.h"

namespace lanesmith {

/// The sequence and the pool.
void describeChunks(Prose& prose, Scenario& scenario, Scope scope, const Project& project);

/// The place in the menu, the start, and fair mode.
void describeSetup(Prose& prose, Scenario& scenario, const Project& project);

} // namespace lanesmith
