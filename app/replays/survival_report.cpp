#include "app/replays/survival_report.h"

#include "app/document/text.h"
#include "core/study/survival.h"

#include <ranges>

namespace lanesmith {
namespace {

QList<QPointF> curveOf(const Survival& survival) {
    if (survival.lives == 0) {
        return {};
    }
    QList<QPointF> curve{{0, 100}};
    for (const SurvivalStep& step : survival.steps) {
        const auto row = static_cast<double>(std::max<Row>(step.row, 0));
        curve << QPointF(row, curve.back().y()) << QPointF(row, 100 * step.surviving);
    }
    return curve << QPointF(static_cast<double>(std::max<Row>(survival.furthest, 0)), curve.back().y());
}

} // namespace

void SurvivalReport::refresh() {
    std::map<std::pair<bool, std::string>, Runs> byId;
    for (const PlayedRun& run : findings().study->runs()) {
        if (!run.lives.empty()) {
            byId[{run.chunkAlone, run.id}].push_back(&run);
        }
    }
    const auto groups = std::views::values(byId);
    m_scenarios.assign(groups.begin(), groups.end());
    std::ranges::stable_sort(m_scenarios, std::greater(), &Runs::size);
    m_rows.clear();
    for (const Runs& runs : m_scenarios) {
        m_rows << QVariantMap{{"name", RunList::scenarioOf(*runs.front())},
                              {"runs", static_cast<int>(runs.size())}};
    }
    emit scenariosChanged();
    choose(m_chosen < m_rows.size() ? m_chosen : 0);
}

CsvTable SurvivalReport::table() const {
    CsvTable table{{"scenario", "version", "row", "reached", "died", "surviving_share"}};
    for (const Runs& runs : m_scenarios) {
        for (const bool older : {false, true}) {
            for (const SurvivalStep& step : survivalOf(among(runs, older)).steps) {
                table.push_back({runs.front()->id, older ? "older" : "present", step.row, step.reached,
                                 step.died, step.surviving});
            }
        }
    }
    return table;
}

void SurvivalReport::choose(int row) {
    m_chosen = row;
    const Runs runs = m_scenarios.empty() ? Runs() : m_scenarios.at(row);
    const Survival present = survivalOf(among(runs, false));
    const Survival older = survivalOf(among(runs, true));
    m_curve = curveOf(present);
    m_olderCurve = curveOf(older);
    m_lives = present.lives;
    m_olderLives = older.lives;
    m_lastRow = static_cast<double>(std::max<Row>({present.furthest, older.furthest, 1}));

    const auto causes = causesOf(runs);
    int all = 0;
    for (const int deaths : std::views::values(causes)) {
        all += deaths;
    }
    m_causes.clear();
    for (const auto& [name, deaths] : causes) {
        m_causes << QVariantMap{
            {"name", toQt(name)}, {"deaths", deaths}, {"share", SampleShare{deaths, all}.value()}};
    }
    emit changed();
}

SurvivalReport::Runs SurvivalReport::among(const Runs& runs, bool older) const {
    Runs some;
    std::ranges::copy_if(runs, std::back_inserter(some),
                         [&](const PlayedRun* run) { return findings().isOlder(*run) == older; });
    return some;
}

} // namespace lanesmith
