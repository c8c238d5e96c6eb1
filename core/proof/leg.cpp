#include "core/proof/leg.h"

#include "core/solve/paced_search.h"

#include <algorithm>
#include <ranges>

namespace lanesmith {

std::optional<Leg> findLeg(const Passage& passage, const Course& course, Tick slack, Tick deadline) {
    std::optional<Path> path = searchAtPace(course, passage.pace, slack, deadline);
    if (!path) {
        return std::nullopt;
    }
    const Tick cooldown = passage.rules.hopCooldown;
    Tick lastStart = deadline + cooldown;
    for (const Stride& stride : *path | std::views::reverse) {
        lastStart = std::min(lastStart - cooldown, stride.window.end - oneTick - slack);
    }
    const Tick first = course.start.tick + oneTick;
    const int column = columnAt(course.start.x);
    return Leg{std::move(*path),       slack,     column,  passage.walkwayAround(column), first,
               course.ready() - first, lastStart, deadline};
}

Route routeBy(const Leg& leg, const Passage& passage, Tick at, int column) {
    Route route;
    Tick wait;
    for (int hops = std::abs(leg.column - column); hops > 0; --hops) {
        route.push_back({at + wait, leg.column < column ? Hop::Left : Hop::Right});
        wait += passage.rules.hopCooldown;
    }
    const Course course = passage.courseFrom(at, leg.column, wait);
    const Ledger ledger(course, passage.pace, leg.slack, leg.deadline);
    std::ranges::copy(routeOf(ledger.timed(leg.path)), std::back_inserter(route));
    return route;
}

} // namespace lanesmith
