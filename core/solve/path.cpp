#include "core/solve/path.h"

#include "core/solve/gaps.h"

#include <tuple>

namespace lanesmith {
namespace {

/// The last tick for each hop that leaves it and all after it `slack`, and arrives by `deadline`.
std::vector<Tick> latestTicks(const Path& path, const Course& course, Tick slack, Tick deadline) {
    std::vector<Tick> latest(path.size());
    for (std::size_t index = path.size(); index-- > 0;) {
        latest[index] = std::min(deadline, path[index].window.end - oneTick - slack);
        deadline = latest[index] - course.rules.hopCooldown;
    }
    return latest;
}

} // namespace

Route routeOf(const Path& path) {
    Route route;
    route.reserve(path.size());
    for (const Stride& stride : path) {
        route.push_back({stride.tick, stride.hop});
    }
    return route;
}

Tick slackOf(const Path& path, const Course& course, Tick deadline) {
    // A hop waits for the start or for some window to open, and then for the cooldowns since. Only a
    // window's opening is put off by the slack, so it then counts twice against a window's closing.
    const Tick cooldown = course.rules.hopCooldown;
    Tick slack = maxSlack;
    Tick afterStart = course.ready() - cooldown;
    Tick afterOpening = -eternity;
    for (const Stride& stride : path) {
        afterStart += cooldown;
        afterOpening = std::max(afterOpening + cooldown, stride.window.begin);
        const Tick last = stride.window.end - oneTick;
        slack = std::min({slack, last - afterStart, (last - afterOpening) / 2});
    }
    return std::min(slack, deadline - afterOpening);
}

Path hurried(Path path, const Course& course, Tick slack) {
    Tick ready = course.ready();
    for (Stride& stride : path) {
        stride.tick = std::max(ready, stride.window.begin + slack);
        ready = stride.tick + course.rules.hopCooldown;
    }
    return path;
}

Path lingering(Path path, const Course& course) {
    const std::vector<Tick> latest = latestTicks(path, course, Tick(0), path.back().tick);
    Tick ready = course.ready();
    for (std::size_t index = 0; index < path.size(); ++index) {
        Stride& stride = path[index];
        stride.tick = stride.hop == Hop::Up ? latest[index] : std::max(ready, stride.tick);
        ready = stride.tick + course.rules.hopCooldown;
    }
    return path;
}

std::size_t tightestOf(const Path& path, const Course& course, Tick slack, Tick deadline) {
    const std::vector<Tick> latest = latestTicks(path, course, slack, deadline);
    // Hops in one dash have the same choice, and the one nearest to its own window's edges is to blame.
    const auto choice = [&](std::size_t index) {
        const Stride& stride = path[index];
        const Tick margin =
            std::min(stride.tick - stride.window.begin, stride.window.end - oneTick - latest[index]);
        // Windows without an end are all alike.
        constexpr Tick endless = eternity / 2;
        return std::tuple(latest[index] - stride.tick, std::min(margin, endless),
                          std::min(stride.window.size(), endless));
    };
    std::size_t tightest = 0;
    for (std::size_t index = 1; index < path.size(); ++index) {
        if (choice(index) < choice(tightest)) {
            tightest = index;
        }
    }
    return tightest;
}

} // namespace lanesmith
