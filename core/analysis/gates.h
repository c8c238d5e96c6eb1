#pragma once

#include "core/run/run_plan.h"

namespace lanesmith {

/// Where the crossings of one chunk begin and end, in a proof.
struct Ends {
    Columns entrance; ///< Of its rest row. Only rolls that leave these open are served.
    Columns gate;     ///< In the entrance of every chunk that can follow it.
};

struct Gates {
    Ends ofSafeRows;
    std::map<Serving, Ends> ofChunks; ///< For those that the plan can place.
};

[[nodiscard]] Gates gatesOf(const RunPlan& plan);

/// The chunks that can follow one, or the safe rows if its id is empty.
[[nodiscard]] std::vector<Serving> followersOf(const Serving& serving, const RunPlan& plan);

} // namespace lanesmith
