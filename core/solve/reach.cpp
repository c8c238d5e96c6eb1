#include "core/solve/reach.h"

#include "core/solve/chase.h"
#include "core/solve/line_forecast.h"
#include "core/solve/obstacle.h"
#include "core/solve/walls.h"
#include "core/world/crossing.h"

namespace lanesmith {
namespace {

/// The path, if there is one, leads to the furthest row.
Findings furthestOnLeg(Course leg, Effort effort) {
    const Demand demand{.deadline = leg.timeLimit(), .slowLine = true};
    std::optional<Path> path = furthestPastWalls(leg) < leg.goal ? std::nullopt : search(leg, demand).path;
    if (!path && !leg.stop.stop_requested()) {
        // A chase that cannot arrive is slow to find that out.
        leg.goal = obstacleOf(leg).furthestRow;
        path = leg.goal > leg.start.row ? search(leg, demand).path : std::nullopt;
    }
    if (!path) {
        return {std::nullopt, leg.start.row};
    }
    if (!outrunsLine(*path, leg)) {
        path = lingering(*path, leg);
    }
    return outrunsLine(*path, leg) ? Findings{std::move(path), leg.goal} : searchAheadOfLine(leg, effort);
}

/// The player on first landing on `row`, which the path must pass.
Player playedUpTo(Row row, const Path& path, const Course& leg) {
    Route route;
    for (Row at = leg.start.row; at < row; at += rowsMoved(route.back().hop)) {
        route.push_back({path[route.size()].tick, path[route.size()].hop});
    }
    return playRoute(leg.start, leg.terrain, leg.rules, route);
}

} // namespace

Row reachAheadOfLine(const Course& course) {
    constexpr Row legLength = 128;
    constexpr Row overlap = 32;
    Course leg = course;
    for (Effort effort = Effort::Utmost;; effort = Effort::Brief) {
        leg.goal = std::min(course.goal, leg.start.row + legLength);
        const Findings found = furthestOnLeg(leg, effort);
        if (found.furthestRow < leg.goal || leg.goal == course.goal) {
            return found.furthestRow;
        }
        leg.start = playedUpTo(leg.goal - overlap, *found.path, leg);
        // A search sets up every row that the player may go back to.
        leg.start.startRow = leg.start.row - overlap;
    }
}

} // namespace lanesmith
