#pragma once

#include "app/common/row_model.h"
#include "app/fairness/live_crossing.h"
#include "app/fairness/project_check.h"

namespace lanesmith {

struct ProblemRow {
    Q_GADGET
    Q_PROPERTY(int grade MEMBER grade)
    Q_PROPERTY(QString subject MEMBER subject)
    Q_PROPERTY(QString whereabouts MEMBER whereabouts)
    Q_PROPERTY(QString message MEMBER message)
    Q_PROPERTY(QString fixLabel MEMBER fixLabel)
    Q_PROPERTY(bool tunable MEMBER tunable)
    Q_PROPERTY(bool stale MEMBER stale)

public:
    int grade = Grade::Unknown;
    QString subject;     ///< The chunk, the scenario or the file.
    QString whereabouts; ///< The lane, the seed and the time.
    QString message;
    QString fixLabel;
    bool tunable = false;
    bool stale = false; ///< Found before the last edit, which its fix would undo.

    bool operator==(const ProblemRow&) const = default;
};

/// The project's problems, the gravest first.
class ProblemList : public lanesmith::RowModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The fairness desk has it")
    /// The counts are of the whole project, whatever is filtered out.
    Q_PROPERTY(int errors READ errors NOTIFY listed)
    Q_PROPERTY(int warnings READ warnings NOTIFY listed)
    Q_PROPERTY(int hints READ hints NOTIFY listed)
    Q_PROPERTY(bool selectionOnly MEMBER m_selectionOnly NOTIFY filterChanged)
    Q_PROPERTY(bool showsHints MEMBER m_showsHints NOTIFY filterChanged)

public:
    ProblemList(Document& document, LiveCrossing& crossing, ProjectCheck& check);

    [[nodiscard]] int errors() const { return m_counts[Grade::Error]; }
    [[nodiscard]] int warnings() const { return m_counts[Grade::Warning]; }
    [[nodiscard]] int hints() const { return m_counts[Grade::Hint]; }
    [[nodiscard]] ProblemRow at(int row) const { return rowAt<ProblemRow>(row); }

    /// Whether it has no one obvious fix, but Tune may find one.
    [[nodiscard]] static bool isTunable(const Problem& problem);
    /// Goes to the problem's chunk, lane, seed, tick and column, in the world in which it was found.
    void showInChunk(const Problem& problem);

    /// Goes to the problem's chunk or scenario, lane, seed and tick.
    Q_INVOKABLE void open(int row);
    Q_INVOKABLE void fix(int row);
    /// Opens the problem after the one that was opened last.
    Q_INVOKABLE void openNext();

    /// Takes what loading the themes turned up.
    void setThemeProblems(Problems problems);

signals:
    /// A problem of a theme's file has been opened.
    void themeWanted(const lanesmith::Problem& problem);
    void listed();
    void filterChanged();

private:
    [[nodiscard]] Problems allProblems() const;
    [[nodiscard]] bool passesFilter(const Problem& problem) const;
    [[nodiscard]] ProblemRow describe(const Problem& problem) const;
    void list();

    Document& m_document;
    LiveCrossing& m_crossing;
    ProjectCheck& m_check;
    Problems m_themeProblems;
    Problems m_shown;
    std::array<int, Grade::Error + 1> m_counts{};
    int m_opened = -1;
    bool m_selectionOnly = false;
    bool m_showsHints = true;
};

} // namespace lanesmith
