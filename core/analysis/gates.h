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
    std::map<std::string, Ends> ofChunks; ///< By id, for those that the plan can place.
};

[[nodiscard]] Gates gatesOf(const RunPlan& plan);

/// The ids of the chunks that can follow one, or the safe rows if `id` is empty.
[[nodiscard]] std::vector<std::string> followersOf(const std::string& id, const RunPlan& plan);

} // namespace lanesmith
