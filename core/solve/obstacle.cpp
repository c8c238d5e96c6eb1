#include "core/solve/obstacle.h"

#include "core/solve/gaps.h"
#include "core/solve/search.h"
#include "core/solve/walls.h"

namespace lanesmith {
namespace {

Findings searchFor(Row row, Course course, bool slowLine) {
    const Tick limit = course.timeLimit();
    course.goal = row;
    return search(course, {.deadline = limit, .slowLine = slowLine, .fastest = false});
}

Row furthestInReach(const Course& course, Row bound) {
    if (bound == course.start.row) {
        return bound;
    }
    Row furthest = searchFor(bound, course, true).furthestRow;
    while (furthest + 1 < bound && searchFor(furthest + 1, course, true).path) {
        ++furthest;
    }
    return furthest;
}

Obstacle::Kind kindAfter(Row furthest, Row wall, const Course& course) {
    using Kind = Obstacle::Kind;
    const RolledLane& next = course.terrain[furthest + 1];
    const Tick cooldown = course.rules.hopCooldown;
    if (furthest == wall) {
        return Kind::Wall;
    }
    if (course.ready() + cooldown * (furthest - course.start.row) > course.timeLimit()) {
        return Kind::TimeLimit;
    }
    if (course.start.line.state == ScrollLine::State::Moving && searchFor(furthest + 1, course, false).path) {
        return Kind::ScrollLine;
    }
    if (hasVehicles(next.kind)) {
        return longestGap(next, course.rules) < cooldown ? Kind::Stream : Kind::Traffic;
    }
    const bool byWater = next.kind == LaneKind::River || course.terrain[furthest].kind == LaneKind::River;
    return byWater ? Kind::Logs : Kind::Traffic;
}

std::string rowName(Row row, const Terrain& terrain) {
    if (terrain.rows().contains(row)) {
        return "lane " + std::to_string(row - terrain.rows().begin);
    }
    return row < terrain.rows().begin ? "the start" : "the far side";
}

std::string sentenceFor(const Obstacle& obstacle, const Course& course) {
    const LaneKind ahead = course.terrain[obstacle.furthestRow + 1].kind;
    const std::string here = rowName(obstacle.furthestRow, course.terrain);
    const std::string next = rowName(obstacle.furthestRow + 1, course.terrain);
    const std::string inTime =
        " within " + std::to_string((course.timeLimit() - course.start.tick).count() / ticksPerSecond) +
        " s.";
    switch (obstacle.kind) {
    case Obstacle::Kind::Wall:
        return ahead == LaneKind::Pond
                   ? "No lily pad of " + next + " faces a column of " + here + " that the player can reach."
                   : "Trees and rocks in " + next + " wall off every column of " + here +
                         " that the player can reach.";
    case Obstacle::Kind::Stream:
        return "The traffic in " + next + " is an endless stream, with no gap long enough to hop through.";
    case Obstacle::Kind::Traffic:
        return hasVehicles(ahead)
                   ? "No gap in " + next + " lines up with a place that the player can reach" + inTime
                   : "The traffic keeps the player from every opening in " + next + inTime;
    case Obstacle::Kind::Logs:
        return ahead == LaneKind::River
                   ? "No log in " + next + " comes in reach from " + here + inTime
                   : "No log in " + here + " carries the player to an opening in " + next + inTime;
    case Obstacle::Kind::ScrollLine:
        return "Even at its slowest, the scroll line catches the player before they can get to " + next + '.';
    case Obstacle::Kind::TimeLimit:
        break;
    }
    return "The hop cooldown is too long to get to " + next + inTime;
}

} // namespace

Obstacle obstacleOf(const Course& course) {
    const Row wall = furthestPastWalls(course);
    Obstacle obstacle{.furthestRow = furthestInReach(course, wall)};
    obstacle.kind = kindAfter(obstacle.furthestRow, wall, course);
    obstacle.text = sentenceFor(obstacle, course);
    return obstacle;
}

} // namespace lanesmith
