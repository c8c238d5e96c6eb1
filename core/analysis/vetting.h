#pragma once

#include "core/model/project.h"

#include <stop_token>

// Fair mode: the solver picks the roll seeds that a run may use. See docs/scenarios.md.

namespace lanesmith {

/// The window that a scenario asks of its rolls, in milliseconds.
[[nodiscard]] std::int64_t minWindowOf(const Scenario& scenario, const Rules& rules);

/// How many roll seeds vetting tries on a chunk before it concludes that none is fair.
inline constexpr int rollsTriedInVain = 256;

/// Up to `scenario.fairRolls` seeds, the same on every machine. None for a chunk with faults.
[[nodiscard]] std::vector<Seed> vetChunk(const std::string& id, const Chunk& chunk, const Scenario& scenario,
                                         const Rules& rules, const std::stop_token& stop = {});

/// An entry for each chunk of a fair scenario, worked out on all cores. Incomplete if stopped.
[[nodiscard]] FairRolls vetScenario(const Project& project, const Scenario& scenario,
                                    const std::stop_token& stop = {});

/// The project as its pack would hold it: with the standard scenarios if it has no others, and with the rolls
/// of each fair one. Rolls that it holds already, as a pack does, are kept.
[[nodiscard]] Project vetted(Project project, const std::stop_token& stop = {});

} // namespace lanesmith
