#include "core/run/ghost.h"

#include "core/run/recorder.h"
#include "core/run/simulation_hash.h"

namespace lanesmith {
namespace {

Footprint footprintOf(const Run& run) {
    const Player& player = run.player();
    return {player.tick, player.row, player.x, Speed(run.terrain()[player.row].drift().count()),
            player.facing};
}

} // namespace

Ghost ghostOf(const SharedPlan& plan, const Attempt& attempt) {
    Ghost ghost{.simulationHash = simulationHash(*plan),
                .footprints = {footprintOf(Run(plan, attempt.seed, attempt.start))}};
    ghost.outcome = outcomeOf(playAttempt(plan, attempt, [&](const Run& run) {
        for (const RunEvent& event : run.events()) {
            if (event.kind == RunEvent::Kind::Hop) {
                ghost.footprints.push_back(footprintOf(run));
            } else if (event.kind == RunEvent::Kind::Checkpoint) {
                ghost.splits.push_back(run.player().tick);
            }
        }
    }));
    return ghost;
}

bool isBetter(const Outcome& outcome, const Outcome& than, const RunPlan& plan) {
    if (!plan.scenario.isFinite()) {
        return outcome.score > than.score;
    }
    if (outcome.finished || than.finished) {
        return outcome.finished && (!than.finished || outcome.tick < than.tick);
    }
    return std::pair(outcome.checkpoints, outcome.score) > std::pair(than.checkpoints, than.score);
}

bool setsRecord(const Attempt& attempt, const Ghost* best, const RunPlan& plan) {
    return !attempt.isPractice() &&
           isBetter(attempt.outcome, best != nullptr ? best->outcome : Outcome(), plan);
}

} // namespace lanesmith
