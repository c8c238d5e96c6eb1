#include "app/document/disk_watcher.h"

#include "app/document/text.h"
#include "core/format/project_file.h"
#include "core/format/text_file.h"

namespace lanesmith {
namespace {

namespace fs = std::filesystem;

bool holdSameFiles(const ProjectFolder& one, const ProjectFolder& other) {
    return one.settingsFile == other.settingsFile && one.chunkFiles == other.chunkFiles &&
           one.scenarioFiles == other.scenarioFiles && one.themeFiles == other.themeFiles &&
           one.diagnostics == other.diagnostics;
}

std::vector<fs::path> pathsToWatch(const ProjectFolder& folder) {
    std::vector<fs::path> paths{folder.root};
    if (!folder.isProject()) {
        // The other files around a chunk that is in no project are none of our business.
        for (const auto& entry : folder.chunkFiles) {
            paths.push_back(folder.root / pathFromText(entry.second.path));
        }
        return paths;
    }
    std::error_code error;
    for (fs::recursive_directory_iterator entry(folder.root, fs::directory_options::skip_permission_denied,
                                                error);
         !error && entry != end(entry); entry.increment(error)) {
        const fs::path& path = entry->path();
        if (pathText(path.filename()).starts_with('.')) {
            entry.disable_recursion_pending();
        } else if (std::error_code ignored;
                   entry->is_directory(ignored) || partIdOf(path) || path.filename() == projectFileName) {
            paths.push_back(path);
        }
    }
    return paths;
}

auto stampOf(const fs::path& path) {
    std::error_code ignored;
    return std::pair(fs::last_write_time(path, ignored), fs::file_size(path, ignored));
}

} // namespace

DiskWatcher::DiskWatcher(Document& document, Notices& notices) : m_document(document), m_notices(notices) {
    m_settling.setSingleShot(true);
    m_settling.setInterval(200);
    m_polling.setInterval(1000);
    connect(&m_settling, &QTimer::timeout, this, &DiskWatcher::look);
    connect(&m_polling, &QTimer::timeout, this, &DiskWatcher::poll);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(&document, &Document::filesChanged, this, &DiskWatcher::conflictsChanged);
    connect(&document, &Document::locationChanged, this, [this] {
        watch();
        m_polling.start();
        emit conflictsChanged();
    });
}

DiskWatcher::Stamps DiskWatcher::stamps() const {
    Stamps found;
    for (const fs::path& path : pathsToWatch(m_document.store().onDisk())) {
        found[path] = stampOf(path);
    }
    return found;
}

void DiskWatcher::watch() {
    // A watch follows the file and not its name, so it is void once the file, or a folder above, is replaced.
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty()) {
        m_watcher.removePaths(watched);
    }
    m_stamps = stamps();
    QStringList wanted;
    for (const auto& entry : m_stamps) {
        wanted << pathToQt(entry.first);
    }
    // This fails for a folder that is gone, for a path that is not UTF-8, and past the system's limit.
    m_watchesAll = m_watcher.addPaths(wanted).isEmpty();
}

void DiskWatcher::poll() {
    // Nothing tells of a move further up, so the folder itself is always looked for.
    const fs::path& root = m_document.store().onDisk().root;
    if (m_watchesAll && stampOf(root) == m_stamps[root]) {
        return;
    }
    if (Stamps now = stamps(); now != m_stamps) {
        m_stamps = std::move(now);
        m_settling.start();
    }
}

void DiskWatcher::look() {
    if (!m_document.isOpen()) {
        return;
    }
    if (m_document.inGesture()) {
        m_settling.start();
        return;
    }
    watch();
    if (m_document.store().isGone()) {
        m_document.noteMissing();
        return;
    }
    const ProjectFolder& known = m_document.store().onDisk();
    Parsed<ProjectFolder> fresh = m_document.store().reread();
    if (!fresh.value) {
        reportNewlyBroken({}, fresh.diagnostics);
        return;
    }
    if (!m_document.isMissing() && holdSameFiles(known, *fresh.value)) {
        return;
    }
    reportNewlyBroken(known.diagnostics, fresh.value->diagnostics);
    m_document.adoptFiles(std::move(*fresh.value));
}

void DiskWatcher::reportNewlyBroken(const Diagnostics& before, const Diagnostics& now) {
    const auto broken = std::ranges::find_if(now, [&](const Diagnostic& diagnostic) {
        return diagnostic.severity >= Severity::Error &&
               std::ranges::find(before, diagnostic) == before.end();
    });
    if (broken != now.end()) {
        emit m_notices.warned(toQt(broken->text()));
    }
}

QStringList DiskWatcher::conflicts() const {
    return m_document.store().filesOf(m_document.store().conflicts());
}

void DiskWatcher::takeTheirs() {
    m_document.resolveConflicts(m_document.store().conflicts());
}

void DiskWatcher::keepMine() {
    m_document.resolveConflicts({});
}

} // namespace lanesmith
