#pragma once

#include "app/document/latest_job.h"
#include "app/editor/preview.h"
#include "app/fairness/grade.h"

#include <QTimer>

namespace lanesmith {

/// The crossing of the selected chunk from the playhead, solved again whenever either changes.
class LiveCrossing : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The fairness desk has it")
    Q_PROPERTY(int grade READ grade NOTIFY solved)
    Q_PROPERTY(bool crossable READ isCrossable NOTIFY solved)
    Q_PROPERTY(QString verdictText READ verdictText NOTIFY solved)
    Q_PROPERTY(QString explanation READ explanation NOTIFY solved)
    Q_PROPERTY(QString timeText READ timeText NOTIFY solved)
    Q_PROPERTY(QString windowText READ windowText NOTIFY solved)
    /// The answer on show is to an earlier question, and the new one is taking a while.
    Q_PROPERTY(bool overdue READ isOverdue NOTIFY solved)
    Q_PROPERTY(bool showsRoute READ showsRoute WRITE setShowsRoute NOTIFY solved)
    /// Whether the route on show is the fastest rather than the safest.
    Q_PROPERTY(bool showsFastest READ showsFastest WRITE setShowsFastest NOTIFY solved)
    /// The entry is held while the playhead plays the route, and the playhead then returns to it.
    Q_PROPERTY(bool watching READ isWatching WRITE setWatching NOTIFY watchingChanged)

public:
    struct Answer {
        Solution solution;
        Track safest;
        Track fastest;
        std::string obstacleText;
    };

    LiveCrossing(Document& document, Preview& preview);

    [[nodiscard]] Document& document() const { return m_document; }
    [[nodiscard]] Preview& preview() const { return m_preview; }
    /// Null while there is nothing to solve, or no answer yet.
    [[nodiscard]] const Solution* solution() const { return m_answer ? &m_answer->solution : nullptr; }
    [[nodiscard]] Entry entry() const;
    [[nodiscard]] bool isSettled() const { return !m_job.isRunning() && !m_pace.isActive(); }

    [[nodiscard]] Grade::Level grade() const;
    [[nodiscard]] bool isCrossable() const { return m_answer && m_answer->solution.crossable(); }
    [[nodiscard]] QString verdictText() const;
    [[nodiscard]] QString explanation() const;
    [[nodiscard]] QString timeText() const;
    [[nodiscard]] QString windowText() const;
    [[nodiscard]] bool isOverdue() const { return m_job.isRunning() && !m_patience.isActive(); }

    [[nodiscard]] bool showsRoute() const { return m_showsRoute; }
    void setShowsRoute(bool shows);
    [[nodiscard]] bool showsFastest() const { return m_showsFastest; }
    void setShowsFastest(bool shows);
    [[nodiscard]] bool isWatching() const { return m_watchedFrom.has_value(); }
    void setWatching(bool watching);

    /// Pauses on a crossing. What is left out stays as it is.
    void goTo(std::optional<Seed> seed, std::optional<Tick> tick, std::optional<int> column);

signals:
    void solved();
    void watchingChanged();

private:
    [[nodiscard]] const Track& track() const { return m_showsFastest ? m_answer->fastest : m_answer->safest; }
    void followChunk();
    void followPlayhead();
    void solveAgain();
    void show(std::optional<Answer> answer);
    void decorate(Overlay& overlay) const;

    Document& m_document;
    Preview& m_preview;
    std::string m_chunkId;
    std::optional<Fault> m_fault;
    std::optional<Answer> m_answer;
    std::optional<Tick> m_watchedFrom;
    bool m_showsRoute = true;
    bool m_showsFastest = false;
    QTimer m_pace; ///< While playing, since figures that change with every frame cannot be read.
    QTimer m_patience;
    LatestJob m_job;
};

} // namespace lanesmith
