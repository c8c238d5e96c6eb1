#pragma once

#include "core/format/project_folder.h"

// What would surprise a designer about where a project's files are, and what they are called.

namespace lanesmith {

/// Why one of a folder's `files` that looks like a part of its project is not.
[[nodiscard]] std::optional<std::string> whyPassedOver(const std::filesystem::path& path,
                                                       const std::set<std::filesystem::path>& files);

/// Adds a warning for each chunk and scenario that Windows or macOS could not check out.
void warnOfUnportableNames(ProjectFolder& folder);

} // namespace lanesmith
