#include "app/document/disk_watcher.h"

#include "app/document/patch_text.h"
#include "app/document/text.h"
#include "core/edit/difference.h"

#include <QDirIterator>

namespace lanesmith {
namespace {

bool holdSameFiles(const ProjectFolder& one, const ProjectFolder& other) {
    return one.settingsFile == other.settingsFile && one.chunkFiles == other.chunkFiles &&
           one.scenarioFiles == other.scenarioFiles && one.diagnostics == other.diagnostics;
}

QSet<QString> pathsToWatch(const ProjectFolder& folder) {
    const QString root = pathToQt(folder.root);
    QSet<QString> paths{root};
    if (folder.isProject()) {
        for (QDirIterator entry(root, {"project.json", "*.chunk.json", "*.scenario.json"},
                                QDir::AllDirs | QDir::Files | QDir::NoDotAndDotDot,
                                QDirIterator::Subdirectories);
             entry.hasNext();) {
            paths << entry.next();
        }
    } else {
        // The other files around a chunk that is in no project are none of our business.
        for (const auto& entry : folder.chunkFiles) {
            paths << root + '/' + toQt(entry.second.path);
        }
    }
    return paths;
}

} // namespace

DiskWatcher::DiskWatcher(Document& document, Notices& notices) : m_document(document), m_notices(notices) {
    m_settling.setSingleShot(true);
    m_settling.setInterval(200);
    connect(&m_settling, &QTimer::timeout, this, &DiskWatcher::look);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(&document, &Document::opened, this, [this] {
        keepMine();
        watch();
    });
}

void DiskWatcher::watch() {
    // A file that is replaced, as every careful program saves, drops out of the watch.
    QSet<QString> wanted = pathsToWatch(m_document.store().onDisk());
    for (const QString& path : m_watcher.files() + m_watcher.directories()) {
        if (!wanted.remove(path)) {
            m_watcher.removePath(path);
        }
    }
    if (!wanted.isEmpty()) {
        m_watcher.addPaths(wanted.values());
    }
}

void DiskWatcher::look() {
    if (m_document.inGesture()) {
        m_settling.start();
        return;
    }
    watch();
    const ProjectFolder& known = m_document.store().onDisk();
    Parsed<ProjectFolder> fresh = m_document.store().reread();
    if (!fresh.value) {
        reportNewlyBroken({}, fresh.diagnostics);
        return;
    }
    if (holdSameFiles(known, *fresh.value)) {
        return;
    }
    if (known.project != fresh.value->project) {
        m_document.finishTyping();
    }
    reportNewlyBroken(known.diagnostics, fresh.value->diagnostics);
    Merge merged = merge(known.project, m_document.project(), fresh.value->project);
    m_document.adoptFiles(std::move(*fresh.value));

    if (merged.clean != Patch()) {
        m_document.apply(tr("Reload from Disk"), std::move(merged.clean));
        emit m_notices.told(tr("Reloaded what changed on disk"));
    }
    if (merged.conflicts != Patch()) {
        absorb(merged.conflicts, std::move(m_conflicts));
        m_conflicts = std::move(merged.conflicts);
        emit conflictsChanged();
    }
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
    return filesOf(m_conflicts, m_document.store().onDisk());
}

void DiskWatcher::takeTheirs() {
    m_document.apply(tr("Reload from Disk"), m_conflicts);
    keepMine();
}

void DiskWatcher::keepMine() {
    m_conflicts = {};
    emit conflictsChanged();
}

} // namespace lanesmith
