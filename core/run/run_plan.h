#pragma once

#include "core/model/project.h"

#include <memory>

namespace lanesmith {

struct PlannedChunk {
    std::string id;
    Chunk chunk;
    int weight = 0;              ///< In the pool; 0 for a chunk that is only in the sequence.
    std::vector<Seed> fairRolls; ///< If there are none, any roll may come up.
};

/// A scenario with its references looked up, and its own copy of all that it needs. It never changes, so
/// any number of runs on any threads can share one, and outlive the project.
struct RunPlan {
    ProjectSettings settings;
    Scenario scenario;
    int width = defaultWidth;
    std::vector<PlannedChunk> chunks;  ///< By id.
    std::vector<std::size_t> sequence; ///< Indices into `chunks`.
    /// One chunk from row 0 on, whose roll seed is the run's own.
    bool alone = false;

    [[nodiscard]] const Rules& rules() const { return settings.rules; }
    [[nodiscard]] Row firstRow() const { return alone ? 0 : scenario.safeRows; }
    /// The row after the sequence's last.
    [[nodiscard]] Row sequenceEnd() const;
    [[nodiscard]] int mostLanes() const;
    /// On any one lane, beside its own objects.
    [[nodiscard]] std::size_t mostLayers() const;
};

using SharedPlan = std::shared_ptr<const RunPlan>;

/// As the tag of a pool entry, it stands for every chunk.
inline constexpr const char* anyTag = "*";

/// The weight that the scenario's pool gives a chunk.
[[nodiscard]] int weightInPool(const Scenario& scenario, const std::string& id, const Chunk& chunk);

/// The ids of the chunks that the sequence names and the project has, and then those in the pool. Each once.
[[nodiscard]] std::vector<std::string> chunksUsedBy(const Project& project, const Scenario& scenario);

/// Never fails, so that a scenario can be previewed while it is being mended: chunks that are missing, empty
/// or of another width than the first are left out. `scenarioFaults` tells of them.
[[nodiscard]] SharedPlan planRun(const Project& project, const Scenario& scenario,
                                 const FairRolls& rolls = {});

/// One of the project's own scenarios, with the fair rolls that the project holds for it.
[[nodiscard]] SharedPlan planRun(const Project& project, const std::string& scenarioId);

/// A course of just this chunk, whose terrain is that of `rollChunk`.
[[nodiscard]] SharedPlan planChunkAlone(const ProjectSettings& settings, const Chunk& chunk);

} // namespace lanesmith
