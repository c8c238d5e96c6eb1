#include "app/replays/run_list.h"

#include "app/document/paths.h"
#include "app/document/text.h"
#include "app/editor/value_text.h"
#include "app/playtest/game_menu.h"
#include "core/run/replay.h"

namespace lanesmith {
namespace {

RunListRow rowOf(const RunList::Item& item) {
    const PlayedRun& run = *item.run;
    const Outcome& outcome = run.attempt.outcome;
    QStringList details{RunList::testerOf(run), RunList::scenarioOf(run)};
    if (run.rating > 0) {
        details << QString(run.rating, u'★');
    }
    if (run.attempt.rewound) {
        details << RunList::tr("rewound, so not counted");
    }
    if (item.isOlder) {
        details << RunList::tr("older version");
    }
    const QString title =
        item.fall != nullptr
            ? RunList::tr("%1 at %2").arg(toQt(run.headlineOf(*item.fall)), secondsText(item.fall->tick))
            : RunList::tr("%1, score %2")
                  .arg(toQt(headlineOf(outcome, run.plan->settings.catalogue)),
                       QString::number(outcome.score));
    return {title, details.join("  ·  ").simplified(), toQt(run.note).simplified()};
}

} // namespace

RunList::RunList(AttemptView& attempt) : RowModel(RunListRow::staticMetaObject), m_attempt(attempt) {}

void RunList::show(std::vector<Item> items) {
    m_items = std::move(items);
    std::vector<RunListRow> rows;
    std::ranges::transform(m_items, std::back_inserter(rows), rowOf);
    setRows(rows);
}

void RunList::open(int row) {
    const Item item = m_items.at(row);
    const ShownRun shown{*item.run, item.run->plan, testerOf(*item.run).simplified()};
    item.fall != nullptr ? m_attempt.showMoment(shown, item.fall->tick) : m_attempt.showReplay(shown);
}

QString RunList::testerOf(const PlayedRun& run) {
    return run.tester.empty() ? pathToQt(run.file.stem().stem()) : toQt(run.tester);
}

QString RunList::scenarioOf(const PlayedRun& run) {
    return GameMenu::titleOf({run.plan, run.id});
}

} // namespace lanesmith
