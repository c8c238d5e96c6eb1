#pragma once

#include "core/model/project.h"
#include "core/model/stages.h"

#include <memory>

namespace lanesmith {

/// A chunk as one stage places it.
struct PlannedChunk {
    std::string id;
    Chunk chunk;
    int weight = 0; ///< In the pool; 0 for a chunk that is only in the sequence, or a transition.
    std::vector<Seed> fairRolls; ///< If there are none, any roll may come up.
    int stage = 0;

    [[nodiscard]] Serving serving() const { return {id, stage}; }
};

/// A scenario with its references looked up, and its own copy of all that it needs. It never changes, so
/// any number of runs on any threads can share one, and outlive the project.
struct RunPlan {
    ProjectSettings settings; ///< With the rules as the scenario has them.
    Scenario scenario;
    int width = defaultWidth;
    std::vector<PlannedChunk> chunks;  ///< By stage, and then by id.
    std::vector<std::size_t> sequence; ///< Indices into `chunks`.
    /// One chunk from row 0 on, whose roll seed is the run's own.
    bool alone = false;
    std::vector<Scenario> recipes; ///< `recipeOf` each stage, if there are any.

    [[nodiscard]] const Rules& rules() const { return settings.rules; }
    [[nodiscard]] Row firstRow() const { return alone ? 0 : scenario.safeRows; }
    [[nodiscard]] const Scenario& recipe(int stage) const {
        return recipes.empty() ? scenario : recipes[stage];
    }
    /// Null if there is none.
    [[nodiscard]] const PlannedChunk* find(const Serving& serving) const;
    [[nodiscard]] const PlannedChunk* transitionInto(int stage) const;
    [[nodiscard]] bool mayShow(const PropCombination& combination, int stage) const;
    /// The row after the sequence's last.
    [[nodiscard]] Row sequenceEnd() const;
    [[nodiscard]] int mostLanes() const;
    /// On any one lane, beside its own objects.
    [[nodiscard]] std::size_t mostLayers() const;
};

using SharedPlan = std::shared_ptr<const RunPlan>;

/// As the tag of a pool entry, it stands for every chunk.
inline constexpr const char* anyTag = "*";

[[nodiscard]] int weightInPool(const std::vector<PoolEntry>& pool, const std::string& id, const Chunk& chunk);

/// Whether a pool that is at work in the scenario has the chunk.
[[nodiscard]] bool isDrawnBy(const Scenario& scenario, const std::string& id, const Chunk& chunk);
/// Whether the sequence, a pool or a transition of the scenario has the chunk.
[[nodiscard]] bool isUsedBy(const Scenario& scenario, const std::string& id, const Chunk& chunk);
/// The ids of those of the project's chunks: the sequence's first, and each once.
[[nodiscard]] std::vector<std::string> chunksUsedBy(const Project& project, const Scenario& scenario);

/// What a chunk alone is judged by: the project's rules, unless only scenarios with rules of their own use
/// it. Then it is the first of those.
[[nodiscard]] Rules rulesOfChunk(const Project& project, const std::string& id);

/// That of the first chunk that the scenario uses.
[[nodiscard]] int widthOf(const Scenario& scenario, const Project& project);

/// Never fails, so that a scenario can be previewed while it is being mended: chunks that are missing, empty
/// or of another width than the first are left out. `scenarioFaults` tells of them.
[[nodiscard]] SharedPlan planRun(const Project& project, const Scenario& scenario,
                                 const FairRolls& rolls = {});

/// One of the project's own scenarios, with the fair rolls that the project holds for it.
[[nodiscard]] SharedPlan planRun(const Project& project, const std::string& scenarioId);

/// A course of just this chunk, whose terrain is that of `rollChunk`.
[[nodiscard]] SharedPlan planChunkAlone(const ProjectSettings& settings, const Chunk& chunk);

/// The same with the rules, the lane rules and the loop of a scenario, or of the recipe of a stage.
[[nodiscard]] SharedPlan planChunkAsServed(const ProjectSettings& settings, const Chunk& chunk,
                                           const Scenario& recipe);

} // namespace lanesmith
