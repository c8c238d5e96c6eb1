#pragma once

#include "core/solve/search.h"

namespace lanesmith {

/// A long course is first searched without those who lag far behind. Only the utmost then tries them too.
enum class Effort { Brief, Utmost };

/// Looks for a path that outruns the real scroll line, whose speed depends on the path so far.
/// It tries only some of the ticks of each wait, so finding none proves nothing. The furthest row is
/// one on which the player lives to hop again.
[[nodiscard]] Findings searchAheadOfLine(const Course& course, Effort effort = Effort::Utmost);

} // namespace lanesmith
