#include "core/run/replay.h"

#include "core/format/attempt_json.h"
#include "core/run/recorder.h"

namespace lanesmith {
namespace {

/// The sequence, and all that the pool gave the attempt.
std::set<const PlannedChunk*> chunksMetBy(const SharedPlan& plan, const Attempt& attempt) {
    std::set<const PlannedChunk*> met;
    for (const std::size_t index : plan->sequence) {
        met.insert(&plan->chunks[index]);
    }
    const auto notePlaced = [&](const Run& run) {
        for (const RunEvent& event : run.events()) {
            if (event.kind == RunEvent::Kind::ChunkPlaced) {
                met.insert(event.chunk.source);
            }
        }
    };
    notePlaced(Run(plan, attempt.seed, attempt.start));
    playAttempt(plan, attempt, notePlaced);
    return met;
}

/// A chunk that was never placed only weighed in the draws, and this weighs the same.
Chunk standInFor(const Chunk& chunk) {
    return {.tags = chunk.tags,
            .statedDifficulty = chunk.statedDifficulty,
            .statedWidth = chunk.statedWidth,
            .lanes = {Lane()}};
}

bool isOnlyScenery(const ScatterRule& rule) {
    return !rule.scenery.empty() && (!rule.companion || !rule.companion->scenery.empty());
}

std::string summaryOf(const Outcome& outcome) {
    return inQuotes(endingOf(outcome)) + " at tick " + std::to_string(outcome.tick.count()) + " with score " +
           std::to_string(outcome.score) + ", coins " + std::to_string(outcome.coins) + ", checkpoints " +
           std::to_string(outcome.checkpoints) + " and state hash " + hashText(outcome.stateHash);
}

} // namespace

Replay replayOf(const SharedPlan& plan, std::string id, Attempt attempt, std::string note) {
    Project content{.settings = plan->settings};
    if (plan->alone) {
        content.chunks[id] = plan->chunks.front().chunk;
    } else {
        content.scenarios[id] = plan->scenario;
        const std::set<const PlannedChunk*> met = chunksMetBy(plan, attempt);
        for (const PlannedChunk& planned : plan->chunks) {
            if (!met.contains(&planned)) {
                content.chunks.try_emplace(planned.id, standInFor(planned.chunk));
                continue;
            }
            content.chunks[planned.id] = planned.chunk;
            if (!planned.fairRolls.empty()) {
                content.fairRolls[id][planned.serving()] = planned.fairRolls;
            }
        }
    }
    return {{std::move(id), plan->alone, std::move(attempt), std::move(note)}, std::move(content)};
}

SharedPlan planOf(const Replay& replay) {
    return planOf(replay, replay.content);
}

SharedPlan planOf(const Recording& recording, const Project& pack) {
    return recording.chunkAlone ? planChunkAlone(pack.settings, pack.chunks.at(recording.id))
                                : planRun(pack, recording.id);
}

SharedPlan withoutIdleScenery(RunPlan plan) {
    // Scenery bears on a run only by standing in the way of pickups that are scattered after it.
    const auto dropScenery = [](Scenario& recipe) {
        while (!recipe.scatter.empty() && isOnlyScenery(recipe.scatter.back())) {
            recipe.scatter.pop_back();
        }
    };
    dropScenery(plan.scenario);
    std::ranges::for_each(plan.recipes, dropScenery);
    return std::make_shared<const RunPlan>(std::move(plan));
}

Outcome outcomeOf(const Replay& replay) {
    return outcomeOf(playAttempt(withoutIdleScenery(*planOf(replay)), replay.attempt));
}

std::string differenceOf(const Outcome& recorded, const Outcome& actual) {
    return "the run was recorded as " + summaryOf(recorded) + ", and plays as " + summaryOf(actual);
}

std::optional<Diagnostic> mismatchOf(const Recording& replay, const Outcome& actual,
                                     const std::string& file) {
    if (actual == replay.attempt.outcome) {
        return std::nullopt;
    }
    return Diagnostic{Severity::Error, file, "outcome",
                      differenceOf(replay.attempt.outcome, actual) +
                          "; the file has been changed since it was saved"};
}

std::string headlineOf(const Outcome& outcome, const Catalogue& catalogue) {
    constexpr std::array<const char*, deathNames.size()> deaths{
        "Hit by a car", "Hit by the police", "Hit by a train",  "Fell in the water",
        "Carried away", "Left behind",       "Hit by a hazard", "Out of time"};
    if (const Thing* thing = findById(catalogue.things, outcome.killer);
        thing != nullptr && !thing->death.empty()) {
        return printable(thing->death);
    }
    if (!outcome.killer.empty()) {
        return (outcome.death == Death::Water         ? "Went under with the "
                : outcome.death == Death::CarriedAway ? "Carried away by the "
                                                      : "Hit by the ") +
               printable(outcome.killer);
    }
    if (outcome.death) {
        return deaths[static_cast<std::size_t>(*outcome.death)];
    }
    return outcome.finished ? "Finished" : "Stopped";
}

} // namespace lanesmith
