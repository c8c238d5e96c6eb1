#pragma once

#include "app/document/document.h"
#include "app/document/notices.h"

#include <QLockFile>
#include <QTimer>

namespace lanesmith {

/// Keeps a copy of the unsaved changes outside the project, and offers it back after a crash.
/// Each editor that has the project open holds the lock of a journal of its own, which is also how it knows
/// of the others.
class Journal : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has the journal")
    /// The files to which an editor that did not close had unsaved changes.
    Q_PROPERTY(QStringList recoverable READ recoverable NOTIFY offerChanged)

public:
    Journal(Document& document, Notices& notices);
    /// An editor that closes has asked about unsaved changes, so they are forgotten.
    ~Journal() override;

    [[nodiscard]] QStringList recoverable() const;
    /// One undo step.
    Q_INVOKABLE void recover();
    Q_INVOKABLE void discard();

    [[nodiscard]] QString path() const { return m_path; }
    void write();

signals:
    void offerChanged();

private:
    void open();
    void claimFile();
    void close();

    Document& m_document;
    Notices& m_notices;
    QString m_path;
    std::unique_ptr<QLockFile> m_lock;
    QTimer m_due;
    std::optional<Patch> m_offer;
    bool m_failing = false;
};

} // namespace lanesmith
