#pragma once

#include "core/solve/path.h"

namespace lanesmith {

struct Demand {
    Tick deadline; ///< For the last hop.
    Tick slack;
    /// Whether to keep ahead of the scroll line at its slowest. Otherwise there is no line.
    bool slowLine = false;
    /// Any path that meets the demand is found sooner than the fastest.
    bool fastest = true;
};

struct Findings {
    std::optional<Path> path;
    Row furthestRow = 0; ///< Of those seen; one further may be in reach, but too late to arrive from.
};

/// Exhaustive: unless the course's search is stopped, no path means that there is none.
[[nodiscard]] Findings search(const Course& course, const Demand& demand);

} // namespace lanesmith
