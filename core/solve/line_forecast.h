#pragma once

#include "core/solve/path.h"

// Where the scroll line will be, without stepping through every tick.

namespace lanesmith {

/// The line after a player has spent `ticks` on `row`. Once it has passed them it may stop short.
[[nodiscard]] ScrollLine lineAfter(ScrollLine line, Row row, Tick ticks, const Rules& rules);

/// The first tick at which the line has passed `row` even at its slowest, whatever the player does.
[[nodiscard]] Tick slowLinePasses(const Course& course, Row row);

[[nodiscard]] bool outrunsLine(const Path& path, const Course& course);
/// Even if each hop is up to `slack` early or late. It errs on the safe side.
[[nodiscard]] bool outrunsLineJittered(const Path& path, const Course& course, Tick slack);

} // namespace lanesmith
