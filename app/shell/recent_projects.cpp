#include "app/shell/recent_projects.h"

#include "app/document/journal.h"
#include "app/document/paths.h"

#include <QSettings>

namespace lanesmith {
namespace {

constexpr const char* recentKey = "recentProjects";

QList<std::filesystem::path> everyRemembered() {
    QList<std::filesystem::path> locations;
    for (const QString& entry : QSettings().value(recentKey).toStringList()) {
        locations << pathOf(QUrl::fromUserInput(entry));
    }
    return locations;
}

} // namespace

QList<std::filesystem::path> recentProjects() {
    constexpr int mostShown = 8;
    QList<std::filesystem::path> locations = everyRemembered();
    locations.removeIf(
        [](const auto& location) { return !isThere(location) && !Journal::remainsOf(location); });
    return locations.mid(0, mostShown);
}

void rememberProject(const std::filesystem::path& location) {
    // One that is gone may be on another branch, or on a drive that is unplugged.
    constexpr int mostKept = 24;
    QList<std::filesystem::path> locations = everyRemembered();
    locations.removeAll(location);
    locations.prepend(location);
    QStringList entries;
    for (const std::filesystem::path& each : locations.mid(0, mostKept)) {
        entries << urlOf(each).toString(QUrl::FullyEncoded);
    }
    QSettings().setValue(recentKey, entries);
}

} // namespace lanesmith
