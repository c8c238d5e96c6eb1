#include "core/edit/chunk_edits.h"

#include "core/edit/lane_edits.h"

#include <ranges>

namespace lanesmith {

LaneSet laneRun(int first, int count) {
    LaneSet lanes;
    for (int index = first; index < first + count; ++index) {
        lanes.insert(index);
    }
    return lanes;
}

Chunk starterChunk() {
    const Lane grass = starterLane(LaneKind::Grass, defaultWidth);
    const Lane road = starterLane(LaneKind::Road, defaultWidth);
    return withLanesInserted({}, 0, {grass, road, road, grass});
}

Lane starterLane(LaneKind kind, int width) {
    Lane lane = plainLane(kind);
    if (kind == LaneKind::Pond) {
        lane.columns.set(width / 2);
    }
    return lane;
}

Chunk withLanesInserted(Chunk chunk, int index, std::vector<Lane> lanes) {
    if (chunk.lanes.size() + lanes.size() > limits::maxLanes) {
        return chunk;
    }
    for (Lane& lane : lanes) {
        // Counting up from the index means that a lane added at the end needs no key in the file.
        lane.key = index;
        while (std::ranges::find(chunk.lanes, lane.key, &Lane::key) != chunk.lanes.end()) {
            ++lane.key;
        }
        chunk.lanes.insert(chunk.lanes.begin() + index++, fitted(std::move(lane), chunk.width()));
    }
    return chunk;
}

Chunk withoutLanes(Chunk chunk, const LaneSet& lanes) {
    for (const int index : lanes | std::views::reverse) {
        chunk.lanes.erase(chunk.lanes.begin() + index);
    }
    return chunk;
}

std::vector<Lane> copyOfLanes(const Chunk& chunk, const LaneSet& lanes) {
    std::vector<Lane> copies;
    copies.reserve(lanes.size());
    for (const int index : lanes) {
        copies.push_back(chunk.lanes[index]);
    }
    return copies;
}

Chunk withLanesMoved(Chunk chunk, const LaneSet& lanes, int first) {
    const std::vector<Lane> moved = copyOfLanes(chunk, lanes);
    chunk = withoutLanes(std::move(chunk), lanes);
    chunk.lanes.insert(chunk.lanes.begin() + std::clamp(first, 0, chunk.laneCount()), moved.begin(),
                       moved.end());
    return chunk;
}

Chunk withWidth(Chunk chunk, int width) {
    if (width != chunk.width()) {
        chunk.statedWidth = width;
    }
    for (Lane& lane : chunk.lanes) {
        lane = fitted(std::move(lane), width);
    }
    return chunk;
}

Chunk mirrored(Chunk chunk) {
    for (Lane& lane : chunk.lanes) {
        lane = mirrored(std::move(lane), chunk.width());
    }
    return chunk;
}

Chunk reversed(Chunk chunk) {
    std::ranges::reverse(chunk.lanes);
    return chunk;
}

} // namespace lanesmith
