#pragma once

#include "core/study/played_run.h"

#include <stop_token>

namespace lanesmith {

[[nodiscard]] bool holdsRuns(const std::filesystem::path& file);

struct GatheredRuns {
    std::vector<PlayedRun> runs; ///< Each ends as it says, and none is there twice.
    Diagnostics leftOut;         ///< One for each file of which anything is damaged, or nothing is new.
};

/// Reads playtest files and replays, and those in or below any folder among `sources`, in order of their
/// paths.
[[nodiscard]] GatheredRuns gatherRuns(std::span<const std::filesystem::path> sources,
                                      const std::stop_token& stop = {});

} // namespace lanesmith
