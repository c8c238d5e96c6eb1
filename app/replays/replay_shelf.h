#pragma once

#include "app/document/latest_job.h"
#include "app/document/notices.h"
#include "app/replays/death_report.h"
#include "app/replays/survival_report.h"
#include "app/replays/tester_report.h"

#include <QTimer>
#include <QUrl>

namespace lanesmith {

/// Testers' files in the editor. They are read, and the bots fitted to them, once and off this thread. An
/// edit only asks again which of the runs are of the project as it is.
class ReplayShelf : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The playtest has the replays")
    Q_PROPERTY(bool empty READ isEmpty NOTIFY changed)
    Q_PROPERTY(QString summary READ summary NOTIFY changed)
    Q_PROPERTY(lanesmith::DeathReport* chunks READ chunks CONSTANT)
    Q_PROPERTY(lanesmith::SurvivalReport* survival READ survival CONSTANT)
    Q_PROPERTY(lanesmith::TesterReport* testers READ testers CONSTANT)
    /// Which of those three is on show.
    Q_PROPERTY(int view MEMBER m_view NOTIFY viewChanged)

public:
    ReplayShelf(Document& document, AttemptView& attempt, Notices& notices);

    /// Adds files of runs, and folders of them, to those that are open, but puts a lone replay on the
    /// timeline. False, and does nothing, if there is none among them.
    Q_INVOKABLE bool open(const QList<QUrl>& urls);
    Q_INVOKABLE void openFolderOf(const QUrl& file) { open({file.adjusted(QUrl::RemoveFilename)}); }
    /// Where to start looking for them.
    Q_INVOKABLE QUrl likelyFolder() const;
    Q_INVOKABLE void readAgain();
    Q_INVOKABLE void close();
    /// Writes the table of the view.
    Q_INVOKABLE void exportTable(const QUrl& url, bool mayReplace);

    [[nodiscard]] bool isEmpty() const { return m_sources.empty(); }
    [[nodiscard]] QString summary() const;
    [[nodiscard]] DeathReport* chunks() { return &m_chunks; }
    [[nodiscard]] SurvivalReport* survival() { return &m_survival; }
    [[nodiscard]] TesterReport* testers() { return &m_testers; }

signals:
    void opened();
    void changed();
    void viewChanged();
    void fileInTheWay(const QString& path);

private:
    [[nodiscard]] std::array<Report*, 3> reports() { return {&m_chunks, &m_survival, &m_testers}; }
    void openReplay(const std::filesystem::path& path);
    void take(StudyFindings findings);
    void compareWithProject();
    void refresh();

    Document& m_document;
    AttemptView& m_attempt;
    Notices& m_notices;
    std::vector<std::filesystem::path> m_sources;
    StudyFindings m_findings;
    DeathReport m_chunks{m_findings, m_document, m_attempt};
    SurvivalReport m_survival{m_findings};
    TesterReport m_testers{m_findings, m_attempt};
    int m_view = 0;
    LatestJob m_reading;
    LatestJob m_comparing;
    LatestJob m_fitting;
    QTimer m_afterEdits;
};

} // namespace lanesmith
