#include "app/inspector/rule_impact.h"

#include "app/document/text.h"
#include "core/analysis/check.h"

namespace lanesmith {
namespace {

Problems problemsWith(ProjectFolder folder, const Rules& rules, const std::stop_token& stop) {
    folder.project.settings.rules = rules;
    return checkProject(folder, {}, stop).value_or(ProjectReport()).problems;
}

/// The figures in a problem's words change with the rules, so it is known by its kind and its place.
std::vector<ImpactRow> newAmong(const Problems& now, const Problems& before, const Project& project) {
    const auto identity = [](const Problem& problem) {
        return std::tuple(problem.file, problem.check, problem.lane, problem.severity);
    };
    std::set<decltype(identity(Problem()))> known;
    std::ranges::transform(before, std::inserter(known, known.end()), identity);

    std::vector<ImpactRow> rows;
    for (const Problem& problem : now) {
        if (problem.severity > Severity::Hint && !known.contains(identity(problem))) {
            rows.push_back({.chunkId = toQt(problem.chunk),
                            .scenarioId = toQt(problem.scenario),
                            .cause = toQt(joinPlaces(subjectOf(problem, project),
                                                     joinPlaces(problem.place, problem.cause))),
                            .isError = problem.severity >= Severity::Error});
        }
    }
    return rows;
}

} // namespace

RuleImpact::RuleImpact(Document& document) : RowModel(ImpactRow::staticMetaObject), m_document(document) {
    connect(&document, &Document::projectChanged, this, &RuleImpact::compare);
    connect(&document, &Document::opened, this, [this] {
        m_opened = m_document.rules();
        compare();
    });
}

void RuleImpact::setWanted(bool wanted) {
    m_wanted = wanted;
    compare();
}

void RuleImpact::select(int row) {
    const auto impact = rowAt<ImpactRow>(row);
    m_document.select({.chunk = impact.chunkId.toStdString(), .scenario = impact.scenarioId.toStdString()});
}

void RuleImpact::compare() {
    m_job.cancel();
    if (!m_wanted || m_document.rules() == m_opened) {
        show({}, tr("Change a rule, and whatever that breaks is listed here."));
        return;
    }
    show({}, tr("Checking every chunk and scenario with these rules…"));
    m_job.start(
        [folder = m_document.snapshot(), opened = m_opened](const std::stop_token& stop) {
            return newAmong(problemsWith(folder, folder.project.settings.rules, stop),
                            problemsWith(folder, opened, stop), folder.project);
        },
        [this](const std::vector<ImpactRow>& rows) {
            show(rows, rows.empty() ? tr("These rules bring no new problem.")
                                    : tr("New problems with these rules: %1").arg(rows.size()));
        });
}

void RuleImpact::show(const std::vector<ImpactRow>& rows, const QString& summary) {
    setRows(rows);
    m_summary = summary;
    emit changed();
}

} // namespace lanesmith
