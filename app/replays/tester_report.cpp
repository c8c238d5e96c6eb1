#include "app/replays/tester_report.h"

#include "core/run/replay.h"

namespace lanesmith {

void TesterReport::refresh() {
    std::map<QString, std::vector<RunList::Item>> byName;
    for (const PlayedRun& run : findings().study->runs()) {
        // Replays name nobody, and each has a file of its own.
        const QString name = run.key.empty() ? tr("Replays") : RunList::testerOf(run);
        byName[name].push_back({&run, findings().isOlder(run)});
    }
    m_testers.clear();
    m_rows.clear();
    for (auto& [name, items] : byName) {
        std::ranges::stable_sort(
            items, {}, [](const RunList::Item& item) { return std::string_view(item.run->played); });
        Row best = 0;
        int notes = 0;
        SampleShare stars;
        for (const RunList::Item& item : items) {
            best = std::max(best, item.run->attempt.rewound ? 0 : item.run->attempt.outcome.score);
            notes += item.run->note.empty() ? 0 : 1;
            stars = {stars.part + item.run->rating, stars.whole + (item.run->rating > 0 ? 1 : 0)};
        }
        m_rows << QVariantMap{{"name", name.simplified()},
                              {"runs", static_cast<int>(items.size())},
                              {"notes", notes},
                              {"best", static_cast<double>(best)},
                              {"rating", std::max(stars.value(), 0.0)}};
        m_testers.push_back(std::move(items));
    }
    emit testersChanged();
    choose(m_chosen < m_rows.size() ? m_chosen : 0);
}

CsvTable TesterReport::table() const {
    CsvTable table{{"tester", "played", "scenario", "version", "seed", "rewound", "ending", "seconds",
                    "score", "coins", "rating", "note"}};
    for (const std::vector<RunList::Item>& items : m_testers) {
        for (const RunList::Item& item : items) {
            const PlayedRun& run = *item.run;
            const Outcome& outcome = run.attempt.outcome;
            table.push_back(
                {RunList::testerOf(run).toStdString(), run.played, run.id, item.isOlder ? "older" : "present",
                 std::to_string(run.attempt.seed), run.attempt.rewound ? "yes" : "no",
                 headlineOf(outcome, run.plan->settings.catalogue), inSeconds(run.attempt.elapsed()),
                 outcome.score, outcome.coins, run.rating > 0 ? CsvCell(run.rating) : CsvCell(), run.note});
        }
    }
    return table;
}

void TesterReport::choose(int row) {
    m_chosen = row;
    m_runs.show(m_testers.empty() ? std::vector<RunList::Item>() : m_testers.at(row));
    emit changed();
}

} // namespace lanesmith
