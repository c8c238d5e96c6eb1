#pragma once

#include <QList>

#include <filesystem>

namespace lanesmith {

/// The latest first. One that is gone stays listed for as long as a journal holds anything of it.
[[nodiscard]] QList<std::filesystem::path> recentProjects();
void rememberProject(const std::filesystem::path& location);

} // namespace lanesmith
