#pragma once

#include "core/run/run_plan.h"
#include "core/world/attempt.h"

namespace lanesmith {

/// Where an attempt's hops lead on `plan`, which need not be the plan that they were made on.
[[nodiscard]] Ghost ghostOf(const SharedPlan& plan, const Attempt& attempt);

/// In an endless run, the furthest is best. On a course it is the fastest to finish and, of runs that did
/// not, the one with the most slots or checkpoints and then the furthest. A tie is not better.
[[nodiscard]] bool isBetter(const Outcome& outcome, const Outcome& than, const RunPlan& plan);

/// Whether an attempt takes the place of `best`, which is null where there is no record yet.
[[nodiscard]] bool setsRecord(const Attempt& attempt, const Ghost* best, const RunPlan& plan);

} // namespace lanesmith
