#include "core/analysis/chunk_checks.h"
#include "core/world/lane_values.h"

namespace lanesmith {

/// A line that is copied by hand takes its `key` along, and with it the rolls of the original.
Problems checkTwins(const CheckedChunk& checked, const Sample& /*sample*/) {
    const std::vector<Lane>& lanes = checked.chunk.lanes;
    Problems problems;
    for (int index = 0; index < checked.chunk.laneCount(); ++index) {
        Lane lane = lanes[index];
        const auto first = std::ranges::find(lanes, lane.key, &Lane::key) - lanes.begin();
        if (first == index || !hasRolls(lane) || !hasRolls(lanes[first])) {
            continue;
        }
        problems.push_back(checked.problem("twin-lanes", Severity::Hint, index,
                                           "the player always sees this lane roll like lane " +
                                               std::to_string(first) + ": the two have the same key"));
        while (std::ranges::find(lanes, lane.key, &Lane::key) != lanes.end()) {
            ++lane.key;
        }
        problems.back().fix = checked.fixLane("Give it a key of its own", index, std::move(lane));
    }
    return problems;
}

} // namespace lanesmith
