#pragma once

#include "core/analysis/problem.h"
#include "core/format/project_folder.h"

namespace lanesmith {

/// Spawn points whose table is missing or empty or whose tile is out of reach, and slots that nothing fits.
[[nodiscard]] Problems spawnProblems(const ProjectFolder& folder, const std::string& chunkId);

} // namespace lanesmith
