#include "core/run/ghost.h"

#include "core/run/play.h"
#include "core/run/simulation_hash.h"

namespace lanesmith {

Ghost ghostOf(const SharedPlan& plan, const Attempt& attempt) {
    Play play(plan, attempt);
    play.advanceTo({attempt.outcome.tick});
    const Recorder& recorded = play.recorder();
    return {.simulationHash = simulationHash(*plan),
            .footprints = recorded.track(),
            .splits = {recorded.splits().begin(), recorded.splits().end()},
            .outcome = outcomeOf(play.run())};
}

bool isBetter(const Outcome& outcome, const Outcome& than, const RunPlan& plan) {
    if (!plan.scenario.isFinite()) {
        return outcome.score > than.score;
    }
    if (outcome.finished || than.finished) {
        return outcome.finished && (!than.finished || outcome.tick < than.tick);
    }
    return std::tuple(outcome.goals, outcome.checkpoints, outcome.score) >
           std::tuple(than.goals, than.checkpoints, than.score);
}

bool setsRecord(const Attempt& attempt, const Ghost* best, const RunPlan& plan) {
    return !attempt.isPractice() &&
           isBetter(attempt.outcome, best != nullptr ? best->outcome : Outcome(), plan);
}

} // namespace lanesmith
