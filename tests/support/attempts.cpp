#include "tests/support/attempts.h"

#include "tests/support/chunks.h"
#include "tests/support/scenarios.h"

namespace lanesmith::testing {

const Project& sampleForPlay() {
    return samplesAsRead().project;
}

Project courseOfLanes(std::string_view lanes) {
    return {.chunks = {{"a", chunkOf(lanes)}}, .scenarios = {{"course", {.safeRows = 1, .sequence = {"a"}}}}};
}

Attempt attemptWith(const SharedPlan& plan, const Route& hops, Tick last, Seed seed) {
    Recorder recorder(plan, seed);
    for (Tick tick; tick <= last && !recorder.run().isOver(); tick += oneTick) {
        const auto due = std::ranges::find(hops, tick, &TimedHop::tick);
        recorder.step(due == hops.end() ? std::nullopt : std::optional(due->hop));
    }
    return recorder.attempt();
}

Attempt wanderThrough(const SharedPlan& plan, Seed seed) {
    constexpr std::array choices{Hop::Up, Hop::Up,   Hop::Up,    Hop::Up,
                                 Hop::Up, Hop::Left, Hop::Right, Hop::Down};
    Recorder recorder(plan, seed);
    for (int tick = 0; tick < 10 * ticksPerSecond && !recorder.run().isOver(); ++tick) {
        const std::size_t roll = Dice(seed).with(tick).bits() % (8 * choices.size());
        const std::optional<Hop> hop = roll < choices.size() ? std::optional(choices[roll]) : std::nullopt;
        Player ahead = recorder.run().player();
        for (int later = 0; hop && later < 60; ++later) {
            step(ahead, recorder.run().terrain(), plan->rules(), later == 0 ? hop : std::nullopt);
        }
        recorder.step(ahead.death ? std::nullopt : hop);
    }
    return recorder.attempt();
}

} // namespace lanesmith::testing
