#include "core/proof/passage.h"

#include "core/solve/search.h"

namespace lanesmith {

Course Passage::courseFrom(Tick at, int column, Tick wait) const {
    Player player = startPlayer({at, from, column, ScrollLine::State::Moving}, terrain.width(), rules);
    player.nextHop += wait;
    return {terrain, rules, player, goal, stop, allowance};
}

Tick Passage::deadlineFrom(Tick at, int column) const {
    if (!patience) {
        return at + allowance;
    }
    const auto fastest = search(courseFrom(at, column), {.deadline = at + allowance, .slowLine = true}).path;
    return fastest ? fastest->back().tick + *patience : at - oneTick;
}

Columns Passage::walkwayAround(int column) const {
    Columns walkway = Columns::only(column);
    openColumnsOf(terrain[from]).forEachRun([&](Span<int> run) {
        // Where the fastest route sets the deadline, each column has its own.
        if (rules.sideHops && !patience && run.contains(column)) {
            walkway = Columns::upTo(run.end) - Columns::upTo(run.begin);
        }
    });
    return walkway;
}

Passage passageToGoOn(const Terrain& terrain, const Rules& rules, Tick slack, const std::stop_token& stop) {
    const RowSpan rows = terrain.rows();
    const Pace pace = paceToGoOn(rules, slack).value();
    // With a moving line, the pace itself sees to the time.
    const Tick allowance =
        pace.moves ? pace.row * (rows.size() - 1) : worldLoop - rules.hopCooldown - maxSlack;
    return {terrain, rules, rows.begin, rows.end - 1, pace, allowance, stop};
}

Passage passageAcross(const Terrain& terrain, const Rules& rules, Waits waits, const std::stop_token& stop) {
    Passage passage{terrain, rules, terrain.rows().begin - 1, terrain.rows().end, {}, {}, stop};
    const Course course = passage.courseFrom(Tick(0), 0);
    passage.pace = paceToSurvive(course);
    passage.allowance = course.timeLimit();
    if (waits == Waits::Briefly && passage.pace.moves) {
        passage.patience = course.patience();
    }
    return passage;
}

bool isRestRow(const RolledLane& lane) {
    return lane.ground == Ground::Land && !lane.hasKillers;
}

Columns openColumnsOf(const RolledLane& lane) {
    Columns open = Columns::upTo(columnAt(lane.width));
    for (int index = 0; index < lane.layerCount(); ++index) {
        if (const RolledLayer& layer = lane.layer(index);
            layer.role == Role::Blocks && layer.pulse.on > Tick(0)) {
            open = open - layer.columns;
        }
    }
    return open;
}

} // namespace lanesmith
