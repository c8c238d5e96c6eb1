#pragma once

#include "app/document/disk_watcher.h"

#include <QUrl>

namespace lanesmith {

/// What the File menu does.
class ProjectFiles : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has the project's files")
    Q_PROPERTY(QStringList recent READ recent NOTIFY changed)
    /// The open project's folder, or else its chunk.
    Q_PROPERTY(QString location READ location NOTIFY changed)
    /// Where file dialogs start.
    Q_PROPERTY(QUrl folder READ folder NOTIFY changed)

public:
    ProjectFiles(Document& document, DiskWatcher& watcher, Notices& notices);

    [[nodiscard]] static QStringList recent();
    [[nodiscard]] QString location() const;
    [[nodiscard]] QUrl folder() const;
    Q_INVOKABLE static QString textOf(const QUrl& url);
    /// The nearest folder that exists to what a field says.
    Q_INVOKABLE QUrl folderNear(const QString& typed) const;

    /// Opens a project's folder or `project.json`, or a chunk with the project that it is in, if any.
    /// Gives why not; the project that was open then stays open.
    [[nodiscard]] Diagnostics tryOpen(const std::filesystem::path& path);
    void openPath(const QString& path);
    Q_INVOKABLE void open(const QUrl& url);
    Q_INVOKABLE void openRecent(int index);
    /// Opens the user's own copy, which is made the first time.
    Q_INVOKABLE void openSamples();
    /// Makes a folder of this name, with a first chunk in it, and opens it. Gives why not.
    Q_INVOKABLE QString create(const QString& name, const QString& parentFolder);

    /// Makes a folder of this name, and goes on in a copy of the project's files there. Gives why not.
    Q_INVOKABLE QString copyTo(const QString& name, const QString& parentFolder);
    /// For a project that is missing: puts its files back as they last were.
    Q_INVOKABLE bool writeAgain();
    /// For a project that is missing: goes on with the files at `url`, keeping the unsaved changes.
    Q_INVOKABLE void findAt(const QUrl& url);
    /// Gives up the unsaved changes for what is on disk, as one undo step.
    Q_INVOKABLE void reload();

    /// Also takes any text that is still being typed.
    Q_INVOKABLE bool hasUnsavedChanges();
    /// The files whose comments a save would drop.
    Q_INVOKABLE QStringList commentsAtStake();
    /// False unless the files now hold the whole project. The designer has then been told, or asked.
    Q_INVOKABLE bool save();

signals:
    void changed();
    void saved();
    /// Nothing can be saved or reloaded until the designer says where the project is.
    void folderWanted();

private:
    [[nodiscard]] std::filesystem::path parentFolder() const;
    [[nodiscard]] Parsed<std::filesystem::path> newFolder(const QString& name, const QString& parent) const;
    /// Catches up with the disk, and gives whether the project is still there.
    [[nodiscard]] bool isInPlace();

    Document& m_document;
    DiskWatcher& m_watcher;
    Notices& m_notices;
};

} // namespace lanesmith
