#pragma once

#include "core/analysis/problem.h"
#include "core/format/project_folder.h"

namespace lanesmith {

/// Each place that names a theme which the project lacks.
[[nodiscard]] Problems missingThemes(const ProjectFolder& folder);

} // namespace lanesmith
