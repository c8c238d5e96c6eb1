#include "core/advice/last_chance.h"

#include "core/run/foothold.h"
#include "core/run/recorder.h"
#include "core/run/stream_over.h"

#include <deque>

namespace lanesmith {
namespace {

/// Gives the run as it ended, and notes the player after each tick of its last trip that is within the
/// horizon.
Run finalMomentsOf(const SharedPlan& plan, const Attempt& attempt, std::deque<Player>& moments) {
    moments = {Run(plan, attempt.seed, attempt.start).player()};
    return playAttempt(plan, attempt, [&](const Run& run) {
        if (run.isBetweenTrips() || run.shieldLeft() > Tick(0)) {
            return moments.clear();
        }
        // An intervention is shown at a tick that was shown before, or after a death. No search gets past
        // one.
        if (!moments.empty() && (moments.back().tick == run.player().tick || moments.back().death)) {
            moments.clear();
        }
        moments.push_back(run.player());
        if (std::ssize(moments) > lastChanceHorizon.count()) {
            moments.pop_front();
        }
    });
}

} // namespace

std::optional<LastChance> lastChanceOf(const SharedPlan& plan, const Attempt& attempt,
                                       const std::stop_token& stop) {
    std::deque<Player> moments;
    const Run ended = finalMomentsOf(plan, attempt, moments);
    if (!ended.death() || ended.death() == Death::OutOfTime) {
        return std::nullopt;
    }
    const Row furthest = moments.back().furthestRow;
    const Row lowest = std::ranges::min(moments, {}, &Player::row).row - 1 -
                       plan->rules().scrollMaxLead.count() / oneTile.count();
    const Stream stream = streamOver({lowest, furthest + mostRowsToSafety + 1}, plan, attempt.seed);
    Terrain terrain = stream.terrain();
    stream.hedge().closeOff(terrain, ended.trips() ? ended.trips()->open() : Columns());
    const Row goal = safeRowAfter(furthest, terrain);

    // Whoever could be saved at one moment could be at every earlier one, by first doing as they did. So this
    // looks back in doubling steps for such a moment, and then bisects.
    std::optional<LastChance> chance;
    std::ptrdiff_t saved = -1;
    std::ptrdiff_t doomed = std::ssize(moments) - 1;
    for (std::ptrdiff_t stride = 1; doomed - saved > 1 && !stop.stop_requested(); stride *= 2) {
        const std::ptrdiff_t probe =
            chance ? (saved + doomed) / 2 : std::max<std::ptrdiff_t>(doomed - stride, 0);
        if (auto route = routeFrom(moments[probe], goal, terrain, plan->rules(), stop)) {
            chance = {moments[probe], std::move(*route)};
            saved = probe;
        } else {
            doomed = probe;
        }
    }
    return stop.stop_requested() ? std::nullopt : chance;
}

} // namespace lanesmith
