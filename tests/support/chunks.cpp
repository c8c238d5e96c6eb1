#include "tests/support/chunks.h"

#include "core/format/chunk_file.h"
#include "core/world/traffic.h"

namespace lanesmith::testing {

Chunk chunkOf(std::string_view lanes, int width) {
    Parsed<Chunk> parsed = readChunk(R"({"format": 2, "lanes": [)" + std::string(lanes) + "]}", "test");
    if (!parsed.value) {
        throw std::invalid_argument(parsed.diagnostics.back().text());
    }
    if (width != defaultWidth) {
        parsed.value->statedWidth = width;
    }
    return *parsed.value;
}

Lane laneOf(std::string_view json) {
    return chunkOf(json).lanes.at(0);
}

RolledLane rolledLaneOf(std::string_view json, Seed seed) {
    return rollLane(laneOf(json), defaultWidth, seed);
}

std::optional<Tick> emissionOver(const RolledLane& lane, Extent place, Tick tick) {
    std::optional<Tick> found;
    forEachPassing(lane.own, place, {tick, tick + oneTick},
                   [&](const Mover& mover, TickSpan) { found = mover.emitted; });
    return found;
}

Terrain terrainOf(std::string_view lanes) {
    return rollChunk(chunkOf(lanes), 0);
}

} // namespace lanesmith::testing
