#pragma once

#include "app/scenarios/sentence.h"
#include "core/edit/patch.h"

namespace lanesmith {

[[nodiscard]] QStringList itemTableIds(const ProjectSettings& settings);

/// The project's item tables and prop combinations. `draft` is given the project's settings to change.
void describeSpawnLibrary(Prose& prose, Patch& draft, const Project& project);

} // namespace lanesmith
