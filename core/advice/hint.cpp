#include "core/advice/hint.h"

#include "core/run/foothold.h"
#include "core/run/stream_over.h"
#include "core/solve/solver.h"
#include "core/world/place.h"

namespace lanesmith {
namespace {

/// The quickest way to the next safe row may end in a pocket, or leave no lead for what follows.
constexpr Row rowsLookedAhead = 8;

/// Through the first hop that ends on `row`.
Route cutAt(Row row, const Tolerant& way) {
    std::size_t count = 1;
    while (count < way.route.size() && way.trail[2 * count].row != row) {
        ++count;
    }
    return {way.route.begin(), way.route.begin() + static_cast<std::ptrdiff_t>(count)};
}

} // namespace

std::optional<Route> hintFor(const Run& run) {
    const Player& player = run.player();
    const RunPlan& plan = run.plan();
    const Row end = plan.scenario.isFinite() ? plan.sequenceEnd() : endlessRow;
    // Only a shield lets a player be where there is no seat.
    if (run.isOver() || run.isBetweenTrips() || player.row >= end ||
        !seatAt(run.terrain()[player.row], player.x, player.tick)) {
        return std::nullopt;
    }
    Stream ahead = run.stream();
    moveOnTo({ahead.terrain().rows().begin, player.row + rowsLookedAhead + mostRowsToSafety + 1}, ahead);
    Terrain terrain = ahead.terrain();
    ahead.hedge().closeOff(terrain, run.trips() ? run.trips()->open() : Columns());

    const Row next = std::min(safeRowAfter(player.row, terrain), end);
    for (const Row goal : {std::min(safeRowAfter(player.row + rowsLookedAhead, terrain), end), next}) {
        if (const Solution solution = solveFrom(player, goal, terrain, plan.rules()); solution.crossable()) {
            return cutAt(next, solution.advised);
        }
    }
    return std::nullopt;
}

} // namespace lanesmith
