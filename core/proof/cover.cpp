#include "core/proof/cover.h"

#include "core/solve/paced_search.h"
#include "core/solve/slack_bound.h"

#include <algorithm>

namespace lanesmith {
namespace {

/// The longer a leg waits, the more entries it serves. It must leave time for the crossing itself.
Tick boldestWait(const Passage& passage) {
    return std::min(passage.pace.start * 3 / 4, passage.patience.value_or(passage.allowance) * 2 / 3);
}

/// The column nearest to the middle of the walkway that a walk of `wait` reaches.
int towardMiddle(int column, Tick wait, const Passage& passage) {
    const Columns walkway = passage.walkwayAround(column);
    const int middle = std::countr_zero(walkway.bits) + walkway.size() / 2;
    const std::int64_t hops = wait.count() / passage.rules.hopCooldown.count();
    return static_cast<int>(Range{column - hops, column + hops}.clamp(middle));
}

} // namespace

std::optional<Entry> firstUnserved(const Passage& passage, const Entries& entries, Tick slack,
                                   std::vector<Leg>* legs) {
    std::vector<Tick> unserved(passage.terrain.width(), eternity);
    entries.columns.forEach([&](int column) { unserved[column] = entries.ticks.begin; });
    const Tick boldest = boldestWait(passage);
    for (Tick wait = boldest; !passage.stop.stop_requested();) {
        const auto column = static_cast<int>(std::ranges::min_element(unserved) - unserved.begin());
        const Tick at = unserved[column];
        if (at >= entries.ticks.end) {
            break;
        }
        const Tick deadline = passage.deadlineFrom(at, column);
        const Course bold = passage.courseFrom(at, towardMiddle(column, wait, passage), wait);
        std::optional<Leg> leg = findLeg(passage, bold, slack, deadline);
        wait = leg ? std::min(wait + boldest / 8, boldest) : wait / 2;
        // Only a search from the entry itself can show that it has no path.
        leg = leg ? std::move(leg) : findLeg(passage, passage.courseFrom(at, column), slack, deadline);
        if (!leg) {
            return passage.stop.stop_requested() ? std::nullopt : std::optional(Entry{at, column});
        }
        entries.columns.forEach([&](int each) {
            if (const TickSpan served = leg->entriesIn(each, passage.rules);
                served.contains(unserved[each])) {
                unserved[each] = served.end;
            }
        });
        if (legs != nullptr) {
            legs->push_back(std::move(*leg));
        }
    }
    return std::nullopt;
}

Tick slackAt(const Passage& passage, const Entry& entry, Tick most) {
    const Course course = passage.courseFrom(entry.tick, entry.column.value());
    const Tick deadline = passage.deadlineFrom(entry.tick, *entry.column);
    return widestAtPace(course, passage.pace, deadline, {}, std::min(most, slackBound(course))).slack;
}

Narrowest narrowestOf(const Passage& passage, const Entries& entries) {
    Narrowest narrowest{{entries.ticks.begin, std::countr_zero(entries.columns.bits)}};
    narrowest.slack = slackAt(passage, narrowest.entry);
    // What is served with more slack is served with less, so it never has to go back.
    while (narrowest.slack >= Tick(0)) {
        const Entries rest{entries.columns, {narrowest.entry.tick, entries.ticks.end}};
        const std::optional<Entry> worse = firstUnserved(passage, rest, narrowest.slack);
        if (!worse) {
            break;
        }
        narrowest = {*worse, slackAt(passage, *worse, narrowest.slack - oneTick)};
    }
    return narrowest;
}

} // namespace lanesmith
