#pragma once

#include "app/scenarios/sentence.h"
#include "core/edit/patch.h"

namespace lanesmith {

[[nodiscard]] QStringList itemTableIds(const ProjectSettings& settings);

/// What a prop or a piece of scenery is called.
[[nodiscard]] Phrase modelName(const QString& label, std::string& name);

/// The project's item tables and prop combinations. `draft` is given the project's settings to change.
void describeSpawnLibrary(Prose& prose, Patch& draft, const Project& project);

} // namespace lanesmith
