#include "app/shell/recent_projects.h"

#include <QFileInfo>
#include <QSettings>

namespace lanesmith {
namespace {

constexpr const char* recentKey = "recentProjects";

} // namespace

QStringList recentProjects() {
    QStringList folders = QSettings().value(recentKey).toStringList();
    folders.removeIf([](const QString& folder) { return !QFileInfo::exists(folder); });
    return folders;
}

void rememberProject(const QString& folder) {
    constexpr int mostKept = 8;
    QStringList folders = recentProjects();
    folders.removeAll(folder);
    folders.prepend(folder);
    QSettings().setValue(recentKey, folders.mid(0, mostKept));
}

} // namespace lanesmith
