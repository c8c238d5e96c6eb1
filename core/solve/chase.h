#pragma once

#include "core/solve/path.h"

namespace lanesmith {

/// Looks for a path that outruns the real scroll line, whose speed depends on the path so far.
/// It tries only some of the ticks of each wait, so finding none proves nothing.
[[nodiscard]] std::optional<Path> searchAheadOfLine(const Course& course);

} // namespace lanesmith
