#include "app/review/baseline.h"

#include "app/document/paths.h"
#include "app/document/text.h"

namespace lanesmith {

Baseline::Baseline(Document& document) : m_document(document) {
    connect(&document, &Document::opened, this, [this] {
        m_job.cancel();
        m_source = Source::LastSave;
        m_version = m_beforeReload = nullptr;
        emit changed();
    });
    connect(&document, &Document::reloaded, this, [this](const Patch& undoing) {
        m_beforeReload = std::make_shared<const ProjectFolder>(
            ProjectFolder{.project = patched(m_document.project(), undoing)});
        emit reloaded();
    });
}

void Baseline::choose(Source source) {
    m_source = source;
    m_job.cancel();
    m_version.reset();
    m_trouble.clear();
    const ProjectFolder& onDisk = m_document.store().onDisk();
    if (source == Source::LastSave) {
        m_version = std::make_shared<const ProjectFolder>(onDisk);
    } else if (source == Source::BeforeReload) {
        m_version = m_beforeReload;
    } else if (source == Source::Revision) {
        m_job.start(
            [onDisk, revision = m_revision](const std::stop_token&) {
                return std::pair(loadRevision(onDisk, revision), recentCommits(onDisk.root));
            },
            [this](std::pair<Parsed<ProjectFolder>, std::vector<Commit>> loaded) {
                m_commits = std::move(loaded.second);
                take(std::move(loaded.first));
            });
    } else if (!m_folder.empty()) {
        m_job.start(
            [onDisk, folder = m_folder](const std::stop_token&) { return readCounterpart(onDisk, folder); },
            [this](Parsed<ProjectFolder> loaded) { take(std::move(loaded)); });
    }
    emit changed();
}

void Baseline::take(Parsed<ProjectFolder> loaded) {
    Diagnostics unread = loaded.value ? loaded.value->diagnostics : loaded.diagnostics;
    std::erase_if(unread, [](const Diagnostic& each) { return each.severity < Severity::Error; });
    m_trouble = linesOf(unread);
    if (loaded.value && !loaded.value->settingsRefused) {
        m_version = std::make_shared<const ProjectFolder>(std::move(*loaded.value));
    }
    emit changed();
}

void Baseline::chooseRevision(const QString& revision) {
    m_revision = revision.trimmed().isEmpty() ? "HEAD" : revision.trimmed();
    choose(Source::Revision);
}

void Baseline::chooseFolder(const QString& path) {
    m_folder = path.trimmed().isEmpty() ? "" : typedPath(path, m_document.store().onDisk().root);
    choose(Source::Folder);
}

void Baseline::chooseFolderAt(const QUrl& url) {
    m_folder = pathOf(url);
    choose(Source::Folder);
}

QString Baseline::title() const {
    const QStringList titles{tr("Last save"), m_revision, pathToQt((m_folder / "").parent_path().filename()),
                             tr("Before the reload")};
    return titles[static_cast<int>(m_source)];
}

QStringList Baseline::commits() const {
    QStringList lines;
    for (const auto& [hash, subject] : m_commits) {
        lines << hash + "  " + subject;
    }
    return lines;
}

QString Baseline::folderText() const {
    return pathToQt(m_folder);
}

QUrl Baseline::nearFolder() const {
    return urlOf(nearestFolder(m_folder.empty() ? m_document.store().onDisk().root.parent_path() : m_folder));
}

} // namespace lanesmith
