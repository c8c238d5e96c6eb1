#include "app/shell/project_files.h"

#include "app/document/text.h"
#include "app/shell/recent_projects.h"
#include "app/shell/samples.h"
#include "core/edit/ids.h"
#include "core/edit/project_edits.h"
#include "core/format/json.h"

#include <QDir>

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

Diagnostics ProjectFiles::tryOpen(const std::filesystem::path& path) {
    const std::optional<std::string> chunk = chunkIdOf(path);
    constexpr BrokenSettings anyway = BrokenSettings::UseDefaults;
    Parsed<ProjectFolder> loaded = chunk ? loadLoneChunk(path, anyway) : loadProject(path, anyway);
    if (chunk && loaded.value && loaded.value->isProject()) {
        loaded = loadProject(loaded.value->root, anyway);
    }
    if (!loaded.value) {
        return loaded.diagnostics;
    }
    rememberProject(
        pathToQt(loaded.value->isProject() ? loaded.value->root : std::filesystem::absolute(path)));
    m_document.load(std::move(*loaded.value), chunk.value_or(""));
    if (m_document.store().onDisk().settingsRefused) {
        emit m_notices.warned(tr("project.json cannot be read. Until it is mended, chunks are played and "
                                 "judged by the default rules."));
    }
    return {};
}

void ProjectFiles::openPath(const QString& path) {
    if (const Diagnostics failures = tryOpen(toPath(path)); !failures.empty()) {
        emit m_notices.failed(tr("The project could not be opened"), linesOf(failures));
    }
}

void ProjectFiles::openSamples() {
    if (const Diagnostics failures = copySamplesTo(samplesFolder()); !failures.empty()) {
        emit m_notices.failed(tr("The samples could not be copied"), linesOf(failures));
        return;
    }
    openPath(samplesFolder());
    emit m_notices.told(
        tr("Your copy of the samples is in %1").arg(QDir::toNativeSeparators(samplesFolder())));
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
    project.scenarios["endless"] = starterScenario(project);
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

QStringList ProjectFiles::commentsAtStake() {
    m_document.finishTyping();
    QStringList paths;
    for (const SourceFile& file : m_document.store().filesToRewrite(m_document.project())) {
        if (hasComments(file.text)) {
            paths << toQt(file.path);
        }
    }
    return paths;
}

bool ProjectFiles::save() {
    const Diagnostics failures = m_document.save();
    if (failures.empty()) {
        emit m_notices.told(tr("Saved"));
        emit saved();
    } else {
        emit m_notices.failed(tr("Not everything could be saved"), linesOf(failures));
    }
    return failures.empty();
}

} // namespace lanesmith
