#pragma once

#include "core/solve/pace.h"

namespace lanesmith {

/// A path that keeps the pace however each hop is jittered by `slack`, and whose last is planned by
/// `deadline`. `Ledger::timed` gives its ticks. The search is exhaustive, up to a limit that only huge
/// courses reach.
[[nodiscard]] std::optional<Path> searchAtPace(const Course& course, const Pace& pace, Tick slack,
                                               Tick deadline);

/// A path, and how early or late each of its hops may be.
struct Margin {
    Path path;
    Tick slack = -oneTick; ///< Below 0 if there is none.
};

/// The widest of all such paths if that is wider than `known`, up to `most`.
[[nodiscard]] Margin widestAtPace(const Course& course, const Pace& pace, Tick deadline, Margin known,
                                  Tick most);

} // namespace lanesmith
