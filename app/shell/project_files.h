#pragma once

#include "app/document/document.h"
#include "app/document/notices.h"

#include <QUrl>

namespace lanesmith {

/// What the File menu does.
class ProjectFiles : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has the project's files")
    Q_PROPERTY(QStringList recent READ recent NOTIFY changed)
    /// Where file dialogs start.
    Q_PROPERTY(QUrl folder READ folder NOTIFY changed)

public:
    ProjectFiles(Document& document, Notices& notices);

    [[nodiscard]] static QStringList recent();
    [[nodiscard]] QUrl folder() const;

    /// Opens a project's folder or `project.json`, or a chunk with the project that it is in, if any.
    /// Gives why not; the project that was open then stays open.
    [[nodiscard]] Diagnostics tryOpen(const std::filesystem::path& path);
    Q_INVOKABLE void openPath(const QString& path);
    Q_INVOKABLE void open(const QUrl& url) { openPath(url.toLocalFile()); }
    /// Opens the user's own copy, which is made the first time.
    Q_INVOKABLE void openSamples();
    /// Makes a folder of this name, with a first chunk in it, and opens it. Gives why not.
    Q_INVOKABLE QString create(const QString& name, const QString& parentFolder);
    Q_INVOKABLE static QString pathOf(const QUrl& url) { return url.toLocalFile(); }

    /// Also takes any text that is still being typed.
    Q_INVOKABLE bool hasUnsavedChanges();
    /// The files whose comments a save would drop.
    Q_INVOKABLE QStringList commentsAtStake();
    Q_INVOKABLE bool save();

signals:
    void changed();
    void saved();

private:
    Document& m_document;
    Notices& m_notices;
};

} // namespace lanesmith
