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

/// The layers of two rows, and the pulses of what bears the player there.
std::vector<Obstacle::Culprit> suspectsFrom(Row first, const Terrain& terrain) {
    std::vector<Obstacle::Culprit> suspects;
    for (const Row row : {first, first + 1}) {
        const RolledLane& lane = terrain[row];
        for (int layer = lane.ground == Ground::Water && lane.own.pulses ? 0 : 1; layer < lane.layerCount();
             ++layer) {
            suspects.push_back({row, layer});
        }
    }
    return suspects;
}

bool isOpenWithout(std::span<const Obstacle::Culprit> culprits, Row row, const Course& course) {
    Terrain terrain = course.terrain;
    for (const auto& culprit : culprits) {
        RolledLayer& layer = terrain.at(culprit.row).layer(culprit.layer);
        if (culprit.layer > 0) {
            layer = {};
        }
        layer.pulse = {};
        for (Emission& emission : layer.emissions()) {
            emission.pulse = {};
        }
        terrain.at(culprit.row).summarise();
    }
    return searchFor(row, {terrain, course.rules, course.start, course.goal, course.stop}, true)
        .path.has_value();
}

/// Takes all suspects away, and puts back each that the player can get past after all.
std::vector<Obstacle::Culprit> culpritsAfter(Row furthest, const Course& course) {
    std::vector<Obstacle::Culprit> culprits = suspectsFrom(furthest, course.terrain);
    if (culprits.empty() || !isOpenWithout(culprits, furthest + 1, course)) {
        return {};
    }
    for (std::ptrdiff_t index = 0; index < std::ssize(culprits) && culprits.size() > 1;) {
        std::vector<Obstacle::Culprit> fewer = culprits;
        fewer.erase(fewer.begin() + index);
        if (isOpenWithout(fewer, furthest + 1, course)) {
            culprits = std::move(fewer);
        } else {
            ++index;
        }
    }
    return culprits;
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
    if (next.own.role == Role::Kills) {
        return isPlainTraffic(next.own, next) && longestGap(next.own, course.rules) < cooldown
                   ? Kind::Stream
                   : Kind::Traffic;
    }
    return next.carries() || course.terrain[furthest].carries() ? Kind::Logs : Kind::Traffic;
}

} // namespace

Obstacle obstacleOf(const Course& course) {
    const Row wall = furthestPastWalls(course);
    Obstacle obstacle{.furthestRow = furthestInReach(course, wall),
                      .timeAllowed = course.timeLimit() - course.start.tick};
    obstacle.culprits = culpritsAfter(obstacle.furthestRow, course);
    obstacle.kind =
        obstacle.culprits.empty() ? kindAfter(obstacle.furthestRow, wall, course) : Obstacle::Kind::Things;
    return obstacle;
}

} // namespace lanesmith
