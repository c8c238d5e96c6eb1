#pragma once

#include "core/solve/course.h"

namespace lanesmith {

/// A hop of a route, with all the ticks at which it would lead to the same place.
struct Stride {
    Tick tick;
    Hop hop = Hop::Up;
    TickSpan window;
};

/// A route that can be timed anew without another search. It is never empty.
using Path = std::vector<Stride>;

[[nodiscard]] Route routeOf(const Path& path);

/// The most slack that any timing of the path has, if it is to arrive by `deadline`.
[[nodiscard]] Tick slackOf(const Path& path, const Course& course, Tick deadline);

/// Each hop as early as `slack` allows.
[[nodiscard]] Path hurried(Path path, const Course& course, Tick slack);

/// The same arrival, but hanging back for as long as possible, which keeps the scroll line slow.
[[nodiscard]] Path lingering(Path path, const Course& course);

/// The index of the hop that leaves the least choice, in a path that is hurried with `slack`.
[[nodiscard]] std::size_t tightestOf(const Path& path, const Course& course, Tick slack, Tick deadline);

} // namespace lanesmith
