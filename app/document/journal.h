#pragma once

#include "app/document/document.h"
#include "app/document/notices.h"
#include "app/document/unsaved_work.h"

#include <QLockFile>
#include <QTimer>

namespace lanesmith {

/// Keeps a copy of the unsaved changes outside the project, and offers back those of editors that did not
/// close. Each editor that has the project open holds the lock of a journal of its own, which is also how it
/// knows of the others.
class Journal : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has the journal")
    /// The files to which an editor that did not close had unsaved changes.
    Q_PROPERTY(QStringList recoverable READ recoverable NOTIFY offerChanged)
    /// Where that editor had the project, if that was somewhere else.
    Q_PROPERTY(QString formerPlace READ formerPlace NOTIFY offerChanged)

public:
    Journal(Document& document, Notices& notices);
    /// An editor that closes has asked about unsaved changes, so they are forgotten.
    ~Journal() override;

    /// What journals still hold of a project that is no longer at `path`.
    [[nodiscard]] static std::optional<ProjectFolder> remainsOf(const std::filesystem::path& path);

    [[nodiscard]] QStringList recoverable() const;
    [[nodiscard]] QString formerPlace() const;
    /// One undo step. A file that has changed since becomes a conflict.
    Q_INVOKABLE void recover();
    Q_INVOKABLE void discard();

    [[nodiscard]] QString path() const { return m_own.path; }
    void write();

signals:
    void offerChanged();

private:
    /// A journal's file, which no other editor touches while this lasts.
    struct Claim {
        QString path;
        std::unique_ptr<QLockFile> lock;
        UnsavedWork work;
    };

    /// Nothing if a running editor has it.
    [[nodiscard]] static std::optional<Claim> claim(const QString& path);
    void open();
    void moveIn();
    void takeOver(Claim left, bool sameProject);
    void close();
    void removeSuperseded();
    /// Null if there is nothing to offer now.
    [[nodiscard]] const Claim* offer() const;
    [[nodiscard]] Claim takeOffer();

    Document& m_document;
    Notices& m_notices;
    Claim m_own;
    std::vector<Claim> m_offers;     ///< The oldest first.
    std::vector<Claim> m_superseded; ///< These go once our own journal holds their work.
    QTimer m_due;
    bool m_failing = false;
};

} // namespace lanesmith
