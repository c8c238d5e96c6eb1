#pragma once

#include "app/fairness/live_crossing.h"
#include "core/analysis/window_map.h"

namespace lanesmith {

/// The window at every entry of the previewed roll, kept up to date a column at a time. What is out of date
/// stays on show until it is replaced.
class LiveWindows : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The fairness desk has it")
    /// How many columns can be entered.
    Q_PROPERTY(int rowCount READ rowCount NOTIFY changed)
    Q_PROPERTY(bool stale READ isStale NOTIFY changed)
    /// If it does not, there are later entries than those that are charted.
    Q_PROPERTY(bool loops READ loops NOTIFY changed)
    /// Empty until each column has been charted.
    Q_PROPERTY(QString worstText READ worstText NOTIFY changed)
    Q_PROPERTY(int worstGrade READ worstGrade NOTIFY changed)
    /// The worst for a player who waits, or nothing if that is no wider.
    Q_PROPERTY(QString waitingText READ waitingText NOTIFY changed)
    Q_PROPERTY(QString summary READ summary NOTIFY changed)

public:
    /// The entries of one column.
    struct Chart {
        int column = 0;
        int version = 0; ///< Of the roll that it is for; 0 until there is a map.
        WindowMap map;

        [[nodiscard]] int reached(int cell) const { return map.reached[column][cell]; }
        /// That each tick of the cell has. Below 0 if one has no route.
        [[nodiscard]] Tick slackIn(int cell) const {
            return reached(cell) == 0 ? -oneTick : map.levels[reached(cell) - 1];
        }
    };

    explicit LiveWindows(LiveCrossing& crossing);

    [[nodiscard]] Preview& preview() const { return m_preview; }
    [[nodiscard]] const std::vector<Chart>& charts() const { return m_charts; }
    [[nodiscard]] int rowCount() const { return static_cast<int>(m_charts.size()); }
    [[nodiscard]] bool isStale(const Chart& chart) const { return chart.version != m_version; }
    [[nodiscard]] bool isStale() const;
    [[nodiscard]] bool isSettled() const { return !m_charting.isRunning() && !m_seeking.isRunning(); }
    [[nodiscard]] bool loops() const { return m_preview.terrain().loops(); }
    [[nodiscard]] Fairness fairnessOf(Tick slack) const;
    /// Nothing where the playhead is beyond the chart.
    [[nodiscard]] std::optional<Tick> playheadInLoop() const;

    [[nodiscard]] QString worstText() const;
    [[nodiscard]] Grade::Level worstGrade() const;
    [[nodiscard]] QString waitingText() const;
    [[nodiscard]] QString summary() const;
    /// Such as "2:31, column 4: at least 250 ms".
    [[nodiscard]] QString textOf(const Chart& chart, int cell) const;

    /// Each of these goes to an entry once that is known.
    Q_INVOKABLE void goToWorst();
    void goToTightestIn(int column, int cell);
    /// To the tightest entry of a cell near the playhead's.
    Q_INVOKABLE void step(int seconds, int columns);
    /// To where the watched column next, or last, turns tight or closed.
    Q_INVOKABLE void stepToTrouble(bool forward);

signals:
    void changed();

private:
    /// All that the charts depend on.
    struct Roll {
        Terrain terrain;
        Rules rules;
    };

    [[nodiscard]] bool isPreviewed() const;
    [[nodiscard]] std::optional<Narrowest> least(Narrowest WindowMap::* which) const;
    [[nodiscard]] const Chart* watchedChart() const;
    [[nodiscard]] int currentCell() const;
    void followPreview();
    void chartNext();

    LiveCrossing& m_crossing;
    Preview& m_preview;
    std::string m_chunkId;
    std::shared_ptr<const Roll> m_roll; ///< Null while there is nothing to chart.
    int m_version = 1;
    std::vector<Chart> m_charts;
    int m_versionInHand = 0;
    bool m_watchedHadItsTurn = false;
    bool m_worstIsWanted = false;
    int m_soughtCell = 0;
    QTimer m_lull;
    LatestJob m_charting;
    LatestJob m_seeking;
};

} // namespace lanesmith
