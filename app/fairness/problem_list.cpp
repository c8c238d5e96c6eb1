#include "app/fairness/problem_list.h"

#include "app/document/text.h"
#include "app/editor/value_text.h"
#include "core/format/text_file.h"

namespace lanesmith {

ProblemList::ProblemList(Document& document, LiveCrossing& crossing, ProjectCheck& check)
    : RowModel(ProblemRow::staticMetaObject), m_document(document), m_crossing(crossing), m_check(check) {
    connect(&check, &ProjectCheck::changed, this, &ProblemList::list);
    connect(this, &ProblemList::filterChanged, this, &ProblemList::list);
    connect(&document, &Document::selectionChanged, this, [this] {
        if (m_selectionOnly) {
            list();
        }
    });
}

Problems ProblemList::allProblems() const {
    Problems problems = m_check.fileProblems();
    for (const auto& [id, report] : m_check.reports()) {
        std::ranges::move(problemsInProject(report, m_document.project()), std::back_inserter(problems));
    }
    std::ranges::copy(m_check.scenarioProblems(), std::back_inserter(problems));
    std::ranges::copy(m_themeProblems, std::back_inserter(problems));
    return gravestFirst(std::move(problems));
}

void ProblemList::setThemeProblems(Problems problems) {
    if (problems != m_themeProblems) {
        m_themeProblems = std::move(problems);
        list();
    }
}

bool ProblemList::passesFilter(const Problem& problem) const {
    const Selection& selection = m_document.selection();
    const bool selected =
        m_document.hasScenario() ? problem.scenario == selection.scenario : problem.chunk == selection.chunk;
    return (selected || !m_selectionOnly) && (problem.severity != Severity::Hint || m_showsHints);
}

bool ProblemList::isTunable(const Problem& problem) {
    const bool isOfRoll = problem.check == "unproven-roll" || problem.check == "few-fair-rolls";
    return problem.check == tightCheck || (isOfRoll && problem.tick && !problem.fix);
}

ProblemRow ProblemList::describe(const Problem& problem) const {
    QStringList whereabouts;
    if (!problem.place.empty()) {
        whereabouts << toQt(problem.place);
    }
    if (problem.seed) {
        whereabouts << tr("seed %1").arg(*problem.seed);
    }
    if (problem.tick) {
        whereabouts << secondsText(*problem.tick);
    }
    const QString cause = toQt(problem.cause);
    // Only the problems that were found in a chunk alone name no file.
    const bool stale = problem.file.empty() ? m_check.isStale(problem.chunk)
                                            : m_check.scenariosAreStale() && problem.check != fileCheck;
    return {.grade = Grade::of(problem.severity),
            .subject = toQt(subjectOf(problem, m_document.project())).simplified(),
            .whereabouts = whereabouts.join(" · "),
            .message = capitalised(cause),
            .fixLabel = problem.fix ? toQt(problem.fix->label) : QString(),
            .tunable = isTunable(problem),
            .stale = stale};
}

void ProblemList::list() {
    m_shown.clear();
    m_counts = {};
    std::vector<ProblemRow> rows;
    for (Problem& problem : allProblems()) {
        ++m_counts[Grade::of(problem.severity)];
        if (passesFilter(problem)) {
            rows.push_back(describe(problem));
            m_shown.push_back(std::move(problem));
        }
    }
    setRows(rows);
    emit listed();
}

void ProblemList::open(int row) {
    if (row < 0 || row >= rowCount()) {
        return;
    }
    m_opened = row;
    const Problem problem = m_shown[row];
    const Project& project = m_document.project();
    const bool isWitness = problem.tick && project.chunks.contains(problem.chunk);
    if (themeIdOf(pathFromText(problem.file))) {
        emit themeWanted(problem);
    } else if (project.scenarios.contains(problem.scenario) && !isWitness) {
        m_document.select({.scenario = problem.scenario, .stage = problem.stage});
        m_crossing.goTo(problem.seed, problem.tick, problem.column);
    } else {
        showInChunk(problem);
    }
}

void ProblemList::showInChunk(const Problem& problem) {
    if (!m_document.project().chunks.contains(problem.chunk)) {
        return;
    }
    m_document.select({problem.chunk, problem.lane ? LaneSet{*problem.lane} : LaneSet{}});
    if (problem.tick && m_document.project().scenarios.contains(problem.scenario)) {
        m_crossing.preview().showAsServedBy(problem.scenario, problem.stage.value_or(0));
    } else {
        m_crossing.preview().showAsSampledAt(problem.tick.value_or(Tick(0)));
    }
    m_crossing.goTo(problem.seed, problem.tick, problem.column);
}

void ProblemList::openNext() {
    open(m_opened + 1 < rowCount() ? m_opened + 1 : 0);
}

void ProblemList::fix(int row) {
    m_document.finishTyping();
    if (row < 0 || row >= rowCount() || !m_shown[row].fix || at(row).stale) {
        return;
    }
    const Fix fix = *m_shown[row].fix;
    // A scenario's badge says what came of the fix.
    if (const std::string scenario = m_shown[row].scenario;
        m_document.project().scenarios.contains(scenario)) {
        m_opened = row;
        m_document.select({.scenario = scenario});
    } else {
        open(row);
    }
    m_document.apply(toQt(fix.label), fix.patch);
}

} // namespace lanesmith
