#pragma once

#include "core/analysis/parallel.h"
#include "core/analysis/problem.h"
#include "core/format/project_folder.h"

namespace lanesmith {

/// One piece of the checking of a project. Pieces run side by side, and may refer to the project's folder.
using CheckTask = std::function<Problems(const std::stop_token&)>;

/// Every problem of a project, the gravest first. Nothing if stopped.
[[nodiscard]] std::optional<Problems>
checkProject(const ProjectFolder& folder, const std::stop_token& stop = {}, const Progress& progress = {});

} // namespace lanesmith
