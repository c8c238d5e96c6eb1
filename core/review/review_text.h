#pragma once

#include "core/review/comparison.h"

namespace lanesmith {

/// "lane 3: speed 2 to 3.5", or "lane 4 added: river". The chunks are the two versions.
[[nodiscard]] std::string laneDiffText(const LaneDiff& diff, const Chunk& before, const Chunk& after);

/// "window 410 to 180 ms; bots' difficulty 3 to 5; no longer proven". Empty if there are no figures.
[[nodiscard]] std::string figuresText(const PartDiff& diff);

/// A line for each lane that differs, and for each other value.
[[nodiscard]] std::vector<std::string> linesOf(const PartDiff& diff, const Project& before,
                                               const Project& after);

/// "2 chunks changed and 1 scenario added".
[[nodiscard]] std::string tallyText(const Comparison& comparison);

/// What a notice has room for: the one change if there is only one, and otherwise the tally.
[[nodiscard]] std::string gistOf(const Comparison& comparison, const Project& before, const Project& after);

/// "chunk "ford"", or "settings".
[[nodiscard]] std::string partText(const PartDiff& diff);

} // namespace lanesmith
