#pragma once

#include "core/analysis/problem.h"
#include "core/analysis/roll_proof.h"

namespace lanesmith {

/// An edit of the chunk `id` that rids the roll of its flaw, if there is an obvious one. Not for an empty
/// gate.
[[nodiscard]] std::optional<Fix> fixOf(const Flaw& flaw, const std::string& id, const RollProver& prover);

/// Clears one column in the rest rows of `servings`: that which the fewest of them block.
[[nodiscard]] Fix fixByOpeningGate(const std::vector<Serving>& servings, const Gates& gates,
                                   const Project& project);

} // namespace lanesmith
