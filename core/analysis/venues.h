#pragma once

#include "core/analysis/gates.h"
#include "core/model/project.h"

#include <stop_token>

namespace lanesmith {

/// One stage of a scenario that can place a chunk, with all that a proof of it there depends on.
struct Venue {
    std::string scenarioId;
    Scenario recipe;
    Rules rules;
    Ends ends;
};

[[nodiscard]] std::vector<Venue> venuesOf(const Project& project, const std::string& chunkId);

/// Whether `enough` of the first `tries` rolls that vetting would try are proven. The chunk must be free of
/// faults.
[[nodiscard]] bool hasProvenRolls(const std::string& id, const Chunk& chunk, const Venue& venue, int enough,
                                  int tries, const std::stop_token& stop = {});

} // namespace lanesmith
