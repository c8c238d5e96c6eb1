#include "core/solve/solver.h"

#include "core/solve/chase.h"
#include "core/solve/line_forecast.h"
#include "core/solve/paced_search.h"
#include "core/solve/search.h"
#include "core/solve/slack_bound.h"
#include "core/solve/walls.h"
#include "core/world/crossing.h"

namespace lanesmith {
namespace {

Course courseOf(const Terrain& terrain, const Rules& rules, const Entry& entry, const std::stop_token& stop) {
    Start start = crossingStart(terrain, entry.tick);
    start.column = entry.column;
    if (!entry.scroll) {
        start.scroll = ScrollLine::State::Removed;
    }
    return {terrain, rules, startPlayer(start, terrain.width(), rules), terrain.rows().end, stop};
}

struct Fastest {
    Verdict verdict;
    Path path; ///< If crossable.
};

Fastest fastestOf(const Course& course) {
    if (furthestPastWalls(course) < course.goal) {
        return {Verdict::Impossible};
    }
    std::optional<Path> path = search(course, {.deadline = course.timeLimit(), .slowLine = true}).path;
    if (!path) {
        return {course.stop.stop_requested() ? Verdict::Unproven : Verdict::Impossible};
    }
    if (outrunsLine(*path, course)) {
        return {Verdict::Crossable, std::move(*path)};
    }
    if (Path late = lingering(*path, course); outrunsLine(late, course)) {
        return {Verdict::Crossable, std::move(late)};
    }
    const std::optional<Path> chased = searchAheadOfLine(course).path;
    return chased ? Fastest{Verdict::Crossable, *chased} : Fastest{Verdict::Unproven};
}

struct Safest {
    Path path;
    Tick slack;
    Tick deadline;
};

/// Tries the bound, and then climbs to the slack from below: a search that fails costs the most, and a
/// path often has more than was asked of it.
Safest safestOf(const Course& course, const Path& fastest) {
    const Tick deadline = fastest.back().tick + course.patience();
    Safest best{fastest, slackOf(fastest, course, deadline), deadline};
    Tick most = best.slack < maxSlack ? slackBound(course) : maxSlack;
    for (Tick slack = most; best.slack < most; slack = best.slack + oneTick) {
        if (auto path = search(course, {.deadline = deadline, .slack = slack, .fastest = false}).path) {
            best.slack = slackOf(*path, course, deadline);
            best.path = std::move(*path);
        } else {
            most = slack - oneTick;
        }
    }
    return best;
}

/// Of the routes with that much slack, the fastest has the fewest detours.
Safest tidied(Safest safest, const Course& course) {
    const Demand demand{.deadline = safest.deadline, .slack = safest.slack};
    safest.path = hurried(search(course, demand).path.value_or(safest.path), course, safest.slack);
    return safest;
}

bool isChased(const Course& course) {
    return course.start.line.state != ScrollLine::State::Removed && hasMovingLine(course.rules);
}

bool keepsPace(const Path& path, const Course& course, Tick slack, Tick deadline) {
    return Ledger(course, paceToSurvive(course), slack, deadline).allows(path);
}

/// The fastest route is no faster than a dash, so a path within this deadline is within the real one.
Tick soonestDeadline(const Course& course) {
    const Tick dash = course.bestArrival(course.start.row, course.ready());
    return std::min(dash + course.patience(), course.timeLimit());
}

/// The most forgiving route that can be shown to outrun the line.
Safest truestOf(const Course& course, const Path& fastest, const Safest& safest) {
    const Pace pace = paceToSurvive(course);
    const Tick deadline = isChased(course) ? safest.deadline : std::max(safest.deadline, course.timeLimit());
    const bool holds = keepsPace(safest.path, course, safest.slack, deadline);
    Margin known = holds ? Margin{safest.path, safest.slack} : Margin{fastest, Tick(0)};
    const Tick most = isChased(course) ? safest.slack : slackBound(course);
    Margin widest = widestAtPace(course, pace, deadline, std::move(known), most);
    if (widest.slack == Tick(0)) {
        widest.path = fastest;
    } else {
        widest.path = Ledger(course, pace, widest.slack, deadline).timed(std::move(widest.path));
    }
    // Credit leaves out the lead at which the real line hurries, and a long wait can need that too.
    for (Tick slack = safest.slack; slack > widest.slack; slack -= oneTick) {
        if (Path path = hurried(safest.path, course, slack); outrunsLineJittered(path, course, slack)) {
            widest = {std::move(path), slack};
        }
    }
    return {std::move(widest.path), widest.slack, deadline};
}

Rating ratingOf(const Course& course, const Path& fastest, Tick slack, Tick trueSlack) {
    if (course.stop.stop_requested()) {
        return {};
    }
    return {Verdict::Crossable, fastest.back().tick - course.start.tick - oneTick, slack, trueSlack};
}

/// Where the simulation takes `player` along `route`, or nothing unless that is alive to the goal.
Trail replayed(const Route& route, const Player& player, const Course& course) {
    Track track;
    track.reserve(route.size() + 1);
    const Player end = playRoute(player, course.terrain, course.rules, route, &track);
    if (end.death || end.row != course.goal || track.size() != route.size() + 1) {
        return {};
    }
    const auto waypoint = [](const Footprint& print, Tick tick) {
        return Waypoint{tick, print.row, print.xAt(tick)};
    };
    Trail trail{waypoint(track.front(), player.tick + oneTick)};
    trail.reserve(2 * track.size());
    for (std::size_t hop = 1; hop < track.size(); ++hop) {
        trail.push_back(waypoint(track[hop - 1], track[hop].tick));
        trail.push_back(waypoint(track[hop], track[hop].tick));
    }
    return trail;
}

Solution solutionOf(const Course& course) {
    const Fastest fastest = fastestOf(course);
    Solution solution;
    if (fastest.verdict == Verdict::Impossible) {
        solution.verdict = Verdict::Impossible;
        solution.obstacle = obstacleOf(course);
    }
    if (fastest.verdict != Verdict::Crossable) {
        return course.stop.stop_requested() ? Solution{} : solution;
    }

    const Safest safest = tidied(safestOf(course, fastest.path), course);
    Player unchased = course.start;
    unchased.line.state = ScrollLine::State::Removed;
    const bool isTrue = isChased(course) && outrunsLineJittered(safest.path, course, safest.slack);
    const Safest truest = isTrue ? safest : truestOf(course, fastest.path, safest);
    if (course.stop.stop_requested()) {
        return {};
    }

    const auto tolerant = [&](const Safest& found, const Player& player) {
        const Route route = routeOf(found.path);
        return Tolerant{
            route, replayed(route, player, course),
            tightestOf(hurried(found.path, course, found.slack), course, found.slack, found.deadline)};
    };
    static_cast<Rating&>(solution) = ratingOf(course, fastest.path, safest.slack, truest.slack);
    solution.route = routeOf(fastest.path);
    solution.trail = replayed(solution.route, course.start, course);
    solution.safe = tolerant(safest, isTrue ? course.start : unchased);
    solution.advised = isTrue ? solution.safe : tolerant(truest, course.start);
    const bool borneOut =
        !solution.trail.empty() && !solution.safe.trail.empty() && !solution.advised.trail.empty();
    return borneOut ? solution : Solution{{Verdict::Refuted}};
}

} // namespace

Solution solve(const Terrain& terrain, const Rules& rules, const Entry& entry, const std::stop_token& stop) {
    return solutionOf(courseOf(terrain, rules, entry, stop));
}

Solution solveFrom(const Player& player, Row goal, const Terrain& terrain, const Rules& rules,
                   const std::stop_token& stop) {
    if (player.death) {
        return {{Verdict::Impossible}};
    }
    if (player.row >= goal) {
        return {{.verdict = Verdict::Crossable, .slack = maxSlack, .trueSlack = maxSlack}};
    }
    return solutionOf({terrain, rules, player, goal, stop});
}

std::optional<Route> routeFrom(const Player& player, Row goal, const Terrain& terrain, const Rules& rules,
                               const std::stop_token& stop) {
    if (player.death || player.row >= goal) {
        return player.death ? std::nullopt : std::optional(Route{});
    }
    const Fastest fastest = fastestOf({terrain, rules, player, goal, stop});
    return fastest.verdict == Verdict::Crossable ? std::optional(routeOf(fastest.path)) : std::nullopt;
}

Rating rate(const Terrain& terrain, const Rules& rules, const Entry& entry, const std::stop_token& stop) {
    const Course course = courseOf(terrain, rules, entry, stop);
    const Fastest fastest = fastestOf(course);
    if (fastest.verdict != Verdict::Crossable) {
        return {fastest.verdict};
    }
    const Safest safest = safestOf(course, fastest.path);
    const bool isTrue = isChased(course) && keepsPace(safest.path, course, safest.slack, safest.deadline);
    return ratingOf(course, fastest.path, safest.slack,
                    isTrue ? safest.slack : truestOf(course, fastest.path, tidied(safest, course)).slack);
}

Fairness fairnessOf(const Terrain& terrain, const Rules& rules, const Entry& entry, Tick slack,
                    const std::stop_token& stop) {
    const Course course = courseOf(terrain, rules, entry, stop);
    Demand demand{soonestDeadline(course), slack, false, false};
    if (const auto path = search(course, demand).path; path && outrunsLine(*path, course)) {
        return Fairness::Comfortable;
    }

    const Fastest fastest = fastestOf(course);
    if (fastest.verdict != Verdict::Crossable) {
        return Fairness::Closed;
    }
    demand.deadline = fastest.path.back().tick + course.patience();
    if (search(course, demand).path) {
        return Fairness::Comfortable;
    }
    return stop.stop_requested() ? Fairness::Closed : Fairness::Tight;
}

Fairness trueFairnessOf(const Terrain& terrain, const Rules& rules, const Entry& entry, Tick slack,
                        const std::stop_token& stop) {
    const Course course = courseOf(terrain, rules, entry, stop);
    const Demand demand{soonestDeadline(course), slack, false, false};
    if (const auto path = search(course, demand).path;
        path && keepsPace(*path, course, slack, demand.deadline)) {
        return Fairness::Comfortable;
    }
    const Rating rating = rate(terrain, rules, entry, stop);
    if (!rating.crossable()) {
        return Fairness::Closed;
    }
    return rating.trueSlack < slack ? Fairness::Tight : Fairness::Comfortable;
}

} // namespace lanesmith
