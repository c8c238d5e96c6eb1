#pragma once

#include "app/document/document.h"
#include "app/document/latest_job.h"
#include "core/analysis/check.h"

#include <QTimer>

namespace lanesmith {

/// Keeps the checks of the open project up to date: the selected chunk at once, and then, when editing
/// pauses, the other chunks that have changed and the scenarios. What is out of date stays on show until it
/// is replaced.
class ProjectCheck : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The fairness desk has it")
    Q_PROPERTY(bool busy READ isBusy NOTIFY changed)
    /// From 0 to 1.
    Q_PROPERTY(double progress READ progress NOTIFY changed)

public:
    explicit ProjectCheck(Document& document);

    [[nodiscard]] const Document& document() const { return m_document; }
    [[nodiscard]] bool isBusy() const { return !m_staleChunks.empty() || m_scenariosStale; }
    [[nodiscard]] double progress() const;

    [[nodiscard]] const ChunkReports& reports() const { return m_reports; }
    /// Null until the chunk has first been checked.
    [[nodiscard]] const ChunkReport* reportOf(const std::string& id) const;
    [[nodiscard]] bool isStale(const std::string& id) const { return m_staleChunks.contains(id); }
    /// What reading the files turned up.
    [[nodiscard]] Problems fileProblems() const;
    [[nodiscard]] const Problems& scenarioProblems() const { return m_scenarioProblems; }
    [[nodiscard]] bool scenariosAreStale() const { return m_scenariosStale; }

signals:
    void changed();

private:
    void startOver();
    void outdate(const Patch& parts);
    void outdateByRules();
    void schedule();
    void checkNext();
    void checkChunks(const std::vector<std::string>& ids, const std::function<void()>& then);

    Document& m_document;
    std::map<std::string, Rules> m_rules; ///< What each chunk was last checked by.
    ChunkReports m_reports;
    std::set<std::string> m_staleChunks;
    Problems m_scenarioProblems;
    bool m_scenariosStale = false;
    QTimer m_lull;
    LatestJob m_job;
};

} // namespace lanesmith
