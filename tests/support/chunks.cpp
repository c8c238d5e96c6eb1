#include "tests/support/chunks.h"

#include "core/format/chunk_file.h"

namespace lanesmith::testing {

Chunk chunkOf(std::string_view lanes, int width) {
    Parsed<Chunk> parsed = readChunk(R"({"format": 1, "lanes": [)" + std::string(lanes) + "]}", "test");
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

Terrain terrainOf(std::string_view lanes) {
    return rollChunk(chunkOf(lanes), 0);
}

} // namespace lanesmith::testing
