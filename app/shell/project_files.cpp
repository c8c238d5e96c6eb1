#include "app/shell/project_files.h"

#include "app/document/pack_export.h"
#include "app/document/text.h"
#include "app/shell/recent_projects.h"
#include "core/edit/ids.h"

#include <QDir>
#include <QLocale>

namespace lanesmith {

ProjectFiles::ProjectFiles(Document& document, Notices& notices) : m_document(document), m_notices(notices) {
    connect(&document, &Document::opened, this, &ProjectFiles::changed);
}

QStringList ProjectFiles::recent() {
    return recentProjects();
}

QUrl ProjectFiles::folder() const {
    return QUrl::fromLocalFile(m_document.isOpen() ? pathToQt(m_document.store().onDisk().root.parent_path())
                                                   : QDir::homePath());
}

QUrl ProjectFiles::suggestedPack() const {
    return QUrl::fromLocalFile(pathToQt(m_document.store().onDisk().root) + ".pack.json");
}

Diagnostics ProjectFiles::tryOpen(const std::filesystem::path& path) {
    const std::optional<std::string> chunk = chunkIdOf(path);
    Parsed<ProjectFolder> loaded = chunk ? loadLoneChunk(path) : loadProject(path);
    if (chunk && loaded.value && loaded.value->settingsFile) {
        loaded = loadProject(loaded.value->root);
    }
    if (!loaded.value) {
        return loaded.diagnostics;
    }
    rememberProject(
        pathToQt(loaded.value->settingsFile ? loaded.value->root : std::filesystem::absolute(path)));
    m_document.load(std::move(*loaded.value), chunk.value_or(""));
    return {};
}

void ProjectFiles::openPath(const QString& path) {
    if (const Diagnostics failures = tryOpen(toPath(path)); !failures.empty()) {
        emit m_notices.failed(tr("The project could not be opened"), linesOf(failures));
    }
}

QString ProjectFiles::create(const QString& name, const QString& parentFolder) {
    const std::string trimmed = name.trimmed().toStdString();
    if (idRefusal(trimmed)) {
        return tr(R"(The name is also the folder's, so it cannot be empty or hold any of / \ : * ? " < > |)");
    }
    const QDir folder(QDir(parentFolder.trimmed()).absoluteFilePath(name.trimmed()));
    if (folder.exists() && !folder.isEmpty()) {
        return tr("%1 is already there, and is not empty.").arg(folder.path());
    }
    Project project;
    project.settings.name = trimmed;
    project.chunks["first-chunk"] = starterChunk();
    Diagnostics failures = ProjectStore({.root = toPath(folder.path())}).save(project);
    if (failures.empty()) {
        failures = tryOpen(toPath(folder.path()));
    }
    return linesOf(failures);
}

bool ProjectFiles::hasUnsavedChanges() {
    m_document.finishTyping();
    return m_document.isModified();
}

bool ProjectFiles::save() {
    const Diagnostics failures = m_document.save();
    if (failures.empty()) {
        emit m_notices.told(tr("Saved"));
    } else {
        emit m_notices.failed(tr("Not everything could be saved"), linesOf(failures));
    }
    return failures.empty();
}

void ProjectFiles::exportPack(const QUrl& url) {
    m_document.finishTyping();
    ExportResult result = lanesmith::exportPack(m_document.snapshot(), toPath(url.toLocalFile()));
    if (result.bytesWritten) {
        const QString size = QLocale().formattedDataSize(static_cast<qint64>(*result.bytesWritten));
        emit m_notices.told(tr("Exported %1 (%2)").arg(url.fileName(), size));
    } else {
        std::erase_if(result.diagnostics,
                      [](const Diagnostic& each) { return each.severity < Severity::Error; });
        emit m_notices.failed(tr("No pack was written"), linesOf(result.diagnostics));
    }
}

} // namespace lanesmith
