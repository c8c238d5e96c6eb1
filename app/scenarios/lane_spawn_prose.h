#pragma once

#include "app/scenarios/sentence.h"
#include "core/model/project.h"

namespace lanesmith {

/// A detail for each spawn point and prop slot of one lane.
void describeLaneSpawns(Prose& prose, Lane& lane, int width, const ProjectSettings& settings);

} // namespace lanesmith
