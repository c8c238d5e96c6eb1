#pragma once

#include "core/analysis/bot.h"
#include "core/analysis/parallel.h"
#include "core/format/playtest_file.h"
#include "core/run/recorder.h"
#include "core/world/crossing.h"

// This has no Qt in it, since the benchmarks use it too.

namespace lanesmith::testing {

/// A bot's runs over the first chunks of a scenario, as a tester's. Each has its own seed, from `firstSeed`
/// on.
inline std::vector<TesterRun> simulatedRuns(const Project& project, const std::string& scenario,
                                            const Skill& skill, int count, int chunks, Seed firstSeed = 0) {
    const SharedPlan plan = planRun(project, scenario);
    std::vector<TesterRun> runs(count);
    forEachInParallel(runs.size(), [&](std::size_t index) {
        const Seed seed = firstSeed + index;
        const Stream world = streamOf(plan, seed, chunks);
        const Entry entry{Tick(Dice(seed).within({0, 1500}))};
        Attempt attempt{.seed = seed, .start = crossingStart(world.terrain(), entry.tick)};
        attempt.outcome.tick =
            playBot(world.terrain(), plan->rules(), entry, skill, Dice(seed).with(1), &attempt.hops).tick;
        attempt.outcome = outcomeOf(playAttempt(plan, attempt));
        runs[index] = {{.id = scenario, .attempt = attempt}, std::to_string(seed), std::string(skill.name)};
    });
    return runs;
}

} // namespace lanesmith::testing
