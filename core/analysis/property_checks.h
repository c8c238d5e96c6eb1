#pragma once

#include "core/analysis/problem.h"
#include "core/format/project_folder.h"

namespace lanesmith {

/// The `check` of a value that is not what its property is declared to be. It changes no run.
inline constexpr const char* propertyCheck = "property-type";

[[nodiscard]] Problems propertyProblems(const ProjectFolder& folder);

} // namespace lanesmith
