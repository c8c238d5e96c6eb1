#pragma once

#include "app/document/document.h"
#include "app/document/latest_job.h"
#include "app/review/git_history.h"

#include <QUrl>

namespace lanesmith {

/// The version that the open project is compared with.
class Baseline : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The review has the baseline")
    Q_PROPERTY(Source source READ source NOTIFY changed)
    /// Such as "Last save" or "HEAD~2".
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString revision MEMBER m_revision NOTIFY changed)
    Q_PROPERTY(QStringList commits READ commits NOTIFY changed)
    Q_PROPERTY(QString folder READ folderText NOTIFY changed)
    Q_PROPERTY(QUrl nearFolder READ nearFolder NOTIFY changed)
    Q_PROPERTY(bool hasReloaded READ hasReloaded NOTIFY changed)
    Q_PROPERTY(bool loading READ isLoading NOTIFY changed)
    /// Why there is none, or else which of its files could not be read.
    Q_PROPERTY(QString trouble READ trouble NOTIFY changed)

public:
    enum class Source { LastSave, Revision, Folder, BeforeReload };
    Q_ENUM(Source)

    explicit Baseline(Document& document);

    /// Null while it loads, or if it cannot.
    [[nodiscard]] const std::shared_ptr<const ProjectFolder>& version() const { return m_version; }
    /// Null if nothing has been reloaded.
    [[nodiscard]] const ProjectFolder* beforeReload() const { return m_beforeReload.get(); }

    Q_INVOKABLE void choose(lanesmith::Baseline::Source source);
    Q_INVOKABLE void chooseRevision(const QString& revision);
    Q_INVOKABLE void chooseCommit(int index) { chooseRevision(m_commits.at(index).hash); }
    /// As it is typed.
    Q_INVOKABLE void chooseFolder(const QString& path);
    Q_INVOKABLE void chooseFolderAt(const QUrl& url);

    [[nodiscard]] Source source() const { return m_source; }
    [[nodiscard]] QString title() const;
    [[nodiscard]] QStringList commits() const;
    [[nodiscard]] QString folderText() const;
    [[nodiscard]] QUrl nearFolder() const;
    [[nodiscard]] bool hasReloaded() const { return m_beforeReload != nullptr; }
    [[nodiscard]] bool isLoading() const { return m_job.isRunning(); }
    [[nodiscard]] QString trouble() const { return m_trouble; }

signals:
    void changed();
    void reloaded();

private:
    void take(Parsed<ProjectFolder> loaded);

    Document& m_document;
    Source m_source = Source::LastSave;
    QString m_revision = "HEAD";
    std::filesystem::path m_folder;
    std::vector<Commit> m_commits;
    std::shared_ptr<const ProjectFolder> m_version;
    std::shared_ptr<const ProjectFolder> m_beforeReload;
    QString m_trouble;
    LatestJob m_job;
};

} // namespace lanesmith
