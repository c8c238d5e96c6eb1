#pragma once

#include "app/document/document.h"
#include "app/document/notices.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace lanesmith {

/// Brings in what other programs do to the project's files. A reload is an edit like any other, and can be
/// undone.
class DiskWatcher : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has the watcher")
    /// The files that have changed both on disk and here, for the designer to decide on.
    Q_PROPERTY(QStringList conflicts READ conflicts NOTIFY conflictsChanged)

public:
    DiskWatcher(Document& document, Notices& notices);

    [[nodiscard]] QStringList conflicts() const;
    Q_INVOKABLE void takeTheirs();
    Q_INVOKABLE void keepMine();

    /// Compares the files with what the document last knew of them.
    void look();

signals:
    void conflictsChanged();

private:
    /// When each file and folder was last written, and a file's size.
    using Stamps =
        std::map<std::filesystem::path, std::pair<std::filesystem::file_time_type, std::uintmax_t>>;

    [[nodiscard]] Stamps stamps() const;
    void watch();
    void poll();
    void reportNewlyBroken(const Diagnostics& before, const Diagnostics& now);

    Document& m_document;
    Notices& m_notices;
    QFileSystemWatcher m_watcher;
    QTimer m_settling; ///< A checkout or a save is many changes in a row.
    QTimer m_polling;  ///< For what the system does not report.
    Stamps m_stamps;
    bool m_watchesAll = false;
};

} // namespace lanesmith
