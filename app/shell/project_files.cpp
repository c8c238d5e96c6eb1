#include "app/shell/project_files.h"

#include "app/document/journal.h"
#include "app/document/text.h"
#include "app/shell/recent_projects.h"
#include "app/shell/samples.h"
#include "core/edit/difference.h"
#include "core/edit/ids.h"
#include "core/edit/project_edits.h"
#include "core/format/json.h"
#include "core/format/text_file.h"

#include <QDir>

namespace lanesmith {
namespace {

/// A chunk brings the project that it is in.
Parsed<ProjectFolder> loadForEditing(const std::filesystem::path& path) {
    constexpr BrokenSettings anyway = BrokenSettings::UseDefaults;
    if (!chunkIdOf(path)) {
        return loadProject(path, anyway);
    }
    Parsed<ProjectFolder> alone = loadLoneChunk(path, anyway);
    return alone.value && alone.value->isProject() ? loadProject(alone.value->root, anyway) : alone;
}

} // namespace

ProjectFiles::ProjectFiles(Document& document, DiskWatcher& watcher, Notices& notices)
    : m_document(document), m_watcher(watcher), m_notices(notices) {
    connect(&document, &Document::locationChanged, this, [this] {
        rememberProject(m_document.store().location());
        emit changed();
    });
}

QStringList ProjectFiles::recent() {
    QStringList paths;
    std::ranges::transform(recentProjects(), std::back_inserter(paths), pathToQt);
    return paths;
}

QString ProjectFiles::location() const {
    return QDir::toNativeSeparators(pathToQt(m_document.store().location()));
}

std::filesystem::path ProjectFiles::parentFolder() const {
    return m_document.isOpen() ? m_document.store().location().parent_path() : toPath(QDir::homePath());
}

QUrl ProjectFiles::folder() const {
    return urlOf(nearestFolder(parentFolder()));
}

QString ProjectFiles::textOf(const QUrl& url) {
    return pathToQt(pathOf(url));
}

QUrl ProjectFiles::folderNear(const QString& typed) const {
    return urlOf(nearestFolder(typedPath(typed, parentFolder())));
}

Diagnostics ProjectFiles::tryOpen(const std::filesystem::path& path) {
    Parsed<ProjectFolder> loaded = loadForEditing(path);
    if (!loaded.value) {
        loaded.value = Journal::remainsOf(path);
    }
    if (!loaded.value) {
        return loaded.diagnostics;
    }
    m_document.load(std::move(*loaded.value), chunkIdOf(path).value_or(""));
    if (m_document.store().isGone()) {
        m_document.noteMissing();
    } else if (m_document.store().onDisk().settingsRefused) {
        emit m_notices.warned(tr("project.json cannot be read. Until it is mended, chunks are played and "
                                 "judged by the default rules."));
    }
    return {};
}

void ProjectFiles::open(const QUrl& url) {
    if (const Diagnostics failures = tryOpen(pathOf(url)); !failures.empty()) {
        emit m_notices.failed(tr("The project could not be opened"), linesOf(failures));
    }
}

void ProjectFiles::openPath(const QString& path) {
    open(QUrl::fromLocalFile(path));
}

void ProjectFiles::openRecent(int index) {
    open(urlOf(recentProjects().value(index)));
}

void ProjectFiles::openSamples() {
    if (const std::optional<Diagnostic> failure = copySamplesTo(toPath(samplesFolder()))) {
        emit m_notices.failed(tr("The samples could not be copied"), toQt(failure->text()));
        return;
    }
    openPath(samplesFolder());
    emit m_notices.told(
        tr("Your copy of the samples is in %1").arg(QDir::toNativeSeparators(samplesFolder())));
}

Parsed<std::filesystem::path> ProjectFiles::newFolder(const QString& name, const QString& parent) const {
    const std::filesystem::path folder = typedPath(parent, parentFolder()) / toPath(name.trimmed());
    const auto refuse = [](const std::string& file, const QString& cause) -> Parsed<std::filesystem::path> {
        return {.diagnostics{{Severity::Unreadable, file, "", cause.toStdString()}}};
    };
    if (idRefusal(name.trimmed().toStdString())) {
        return refuse({}, tr("The name is also the folder's, so it cannot be empty, be one that Windows "
                             R"(keeps for itself, or hold any of / \ : * ? " < > |)"));
    }
    if (std::error_code ignored; isThere(folder) && !std::filesystem::is_empty(folder, ignored)) {
        return refuse(pathText(folder), tr("is already there, and is not empty"));
    }
    return {.value = folder};
}

QString ProjectFiles::create(const QString& name, const QString& parentFolder) {
    const Parsed<std::filesystem::path> folder = newFolder(name, parentFolder);
    if (!folder.value) {
        return linesOf(folder.diagnostics);
    }
    Project project;
    project.settings.name = name.trimmed().toStdString();
    project.chunks["first-chunk"] = starterChunk();
    project.scenarios["endless"] = starterScenario(project);
    const std::optional<Diagnostic> failure = writeMissing(laidOut(*folder.value, std::move(project)));
    return failure ? toQt(failure->text()) : linesOf(tryOpen(*folder.value));
}

QString ProjectFiles::copyTo(const QString& name, const QString& parentFolder) {
    const Parsed<std::filesystem::path> folder = newFolder(name, parentFolder);
    if (!folder.value) {
        return linesOf(folder.diagnostics);
    }
    const std::optional<Diagnostic> failure = m_document.copyTo(*folder.value);
    return failure ? toQt(failure->text()) : QString();
}

bool ProjectFiles::writeAgain() {
    // It may have come back since the designer was asked.
    m_watcher.look();
    const std::optional<Diagnostic> failure =
        m_document.isMissing() ? m_document.copyTo(m_document.store().onDisk().root) : std::nullopt;
    if (failure) {
        emit m_notices.failed(tr("The project could not be written again"), toQt(failure->text()));
    }
    return !failure;
}

void ProjectFiles::findAt(const QUrl& url) {
    if (Parsed<ProjectFolder> found = loadForEditing(pathOf(url)); found.value) {
        m_document.adoptFiles(std::move(*found.value));
        emit m_notices.told(tr("The project is now in %1").arg(location()));
    } else {
        emit m_notices.failed(tr("The project could not be opened"), linesOf(found.diagnostics));
    }
}

bool ProjectFiles::isInPlace() {
    m_document.finishTyping();
    m_watcher.look();
    if (m_document.isMissing()) {
        emit folderWanted();
    }
    return !m_document.isMissing();
}

void ProjectFiles::reload() {
    if (isInPlace()) {
        const Patch saved = difference(m_document.project(), m_document.store().onDisk().project);
        m_document.resolveConflicts(saved);
        if (saved == Patch()) {
            emit m_notices.told(tr("Reloaded from disk"));
        }
    }
}

bool ProjectFiles::hasUnsavedChanges() {
    m_document.finishTyping();
    m_watcher.look();
    return m_document.isModified();
}

QStringList ProjectFiles::commentsAtStake() {
    m_document.finishTyping();
    m_watcher.look();
    QStringList paths;
    for (const SourceFile& file : m_document.store().filesToRewrite(m_document.project())) {
        if (hasComments(file.text)) {
            paths << toQt(file.path);
        }
    }
    return paths;
}

bool ProjectFiles::save() {
    if (!isInPlace()) {
        return false;
    }
    if (const Diagnostics failures = m_document.save(); !failures.empty()) {
        emit m_notices.failed(tr("Not everything could be saved"), linesOf(failures));
    } else if (!m_document.isModified()) {
        emit m_notices.told(tr("Saved"));
        emit saved();
        return true;
    }
    return false;
}

} // namespace lanesmith
