#pragma once

#include "core/analysis/roll_proof.h"
#include "core/model/project.h"
#include "core/run/run_plan.h"

#include <stop_token>

// Fair mode: the solver picks the roll seeds that a run may use. See docs/scenario-file.md.

namespace lanesmith {

/// The window that a scenario asks of its rolls, in milliseconds.
[[nodiscard]] std::int64_t minWindowOf(const Scenario& scenario, const Rules& rules);

/// How many roll seeds vetting tries on a chunk before it concludes that none is fair.
inline constexpr int rollsTriedInVain = 256;

/// Each chunk tries seeds of its own, or lanes with one key would roll alike from chunk to chunk.
[[nodiscard]] Seed rollToTry(const std::string& id, int number);

struct ProvenRolls {
    std::vector<Seed> seeds;
    std::optional<Flaw> flaw; ///< Of a roll that was left out.
};

/// Up to `scenario.fairRolls` seeds that are proven, the same on every machine.
[[nodiscard]] ProvenRolls proveChunk(const std::string& id, RollProver& prover,
                                     const std::stop_token& stop = {});

/// Up to `scenario.fairRolls` seeds that are fair at a sample of entries, the same on every machine. None for
/// a chunk with faults.
[[nodiscard]] std::vector<Seed> vetChunk(const std::string& id, const Chunk& chunk, const Scenario& scenario,
                                         const Rules& rules, const std::stop_token& stop = {});

/// An entry for each chunk that a fair scenario can place, worked out on all cores. Incomplete if stopped.
[[nodiscard]] FairRolls vetScenario(const Project& project, const Scenario& scenario,
                                    const std::stop_token& stop = {});

/// With the rolls that the project holds for the scenario, or else with those that vetting finds.
[[nodiscard]] SharedPlan vettedPlan(const Project& project, const std::string& scenarioId,
                                    const std::stop_token& stop = {});

/// The project as its pack would hold it: with the standard scenarios if it has no others, and with the rolls
/// of each fair one. Rolls that it holds already, as a pack does, are kept.
[[nodiscard]] Project vetted(Project project, const std::stop_token& stop = {});

} // namespace lanesmith
