#pragma once

#include <QStringList>

namespace lanesmith {

/// The folders of the projects that were opened last and are still there, newest first.
[[nodiscard]] QStringList recentProjects();

void rememberProject(const QString& folder);

} // namespace lanesmith
