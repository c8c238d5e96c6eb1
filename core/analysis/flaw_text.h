#pragma once

#include "core/analysis/roll_proof.h"

namespace lanesmith {

/// The `check` of a problem that reports such a flaw.
[[nodiscard]] std::string checkOf(Flaw::Kind kind);

/// The condition that the roll fails, and how. It calls the chunk "it".
[[nodiscard]] std::string flawText(const Flaw& flaw, const RollProver& prover);

/// "seed 7, tick 1200, column 4".
[[nodiscard]] std::string witnessText(const Flaw& flaw);

} // namespace lanesmith
