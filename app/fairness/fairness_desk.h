#pragma once

#include "app/document/notices.h"
#include "app/fairness/bot_board.h"
#include "app/fairness/live_windows.h"
#include "app/fairness/period_matcher.h"
#include "app/fairness/problem_list.h"
#include "app/fairness/tune_table.h"

namespace lanesmith {

/// The view-models that prove, check and tune the selected chunk.
class FairnessDesk : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has it")
    Q_PROPERTY(lanesmith::LiveCrossing* crossing READ crossing CONSTANT)
    Q_PROPERTY(lanesmith::LiveWindows* windows READ windows CONSTANT)
    Q_PROPERTY(lanesmith::ProjectCheck* check READ check CONSTANT)
    Q_PROPERTY(lanesmith::ProblemList* problems READ problems CONSTANT)
    Q_PROPERTY(lanesmith::BotBoard* bots READ bots CONSTANT)
    Q_PROPERTY(lanesmith::TuneTable* tuning READ tuning CONSTANT)
    Q_PROPERTY(lanesmith::PeriodMatcher* periods READ periods CONSTANT)

public:
    FairnessDesk(Document& document, Preview& preview, Notices& notices);

    [[nodiscard]] LiveCrossing* crossing() { return &m_crossing; }
    [[nodiscard]] LiveWindows* windows() { return &m_windows; }
    [[nodiscard]] ProjectCheck* check() { return &m_check; }
    [[nodiscard]] ProblemList* problems() { return &m_problems; }
    [[nodiscard]] BotBoard* bots() { return &m_bots; }
    [[nodiscard]] TuneTable* tuning() { return &m_tuning; }
    [[nodiscard]] PeriodMatcher* periods() { return &m_periods; }

    /// Goes to the seed, tick and column of the worst crossing in the selected chunk's sample.
    Q_INVOKABLE void showWorstSampled();

signals:
    // Any view may emit these, and the verdict bar opens the dialog.
    void tuneRequested();
    void difficultyTuneRequested();
    void matchPeriodRequested();

private:
    Document& m_document;
    LiveCrossing m_crossing;
    LiveWindows m_windows;
    ProjectCheck m_check;
    ProblemList m_problems;
    BotBoard m_bots;
    TuneTable m_tuning;
    PeriodMatcher m_periods;
};

} // namespace lanesmith
