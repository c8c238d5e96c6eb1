#pragma once

#include "core/run/recorder.h"

namespace lanesmith::testing {

/// The project in sample_chunks, read once.
[[nodiscard]] const Project& sampleForPlay();

/// A project with one chunk, "a", and a course of it, "course", which begins on row 1.
[[nodiscard]] Project courseOfLanes(std::string_view lanes);

/// Plays `hops` through `last`, or until the run is over.
[[nodiscard]] Attempt attemptWith(const SharedPlan& plan, const Route& hops, Tick last, Seed seed = 0);

/// Hops about, mostly up and mostly where that is safe for a moment, for up to ten seconds.
[[nodiscard]] Attempt wanderThrough(const SharedPlan& plan, Seed seed);

} // namespace lanesmith::testing
