#include "core/format/chunk_file.h"

#include "core/format/lane_json.h"
#include "core/world/faults.h"

#include <nlohmann/json.hpp>

namespace lanesmith {

Parsed<Chunk> readChunk(std::string_view text, const std::string& file) {
    return readDocument(text, file, readChunkObject);
}

std::string writeChunk(const Chunk& chunk) {
    return layOut(chunkJson(chunk));
}

Diagnostics errorsIn(const Chunk& chunk, const std::string& file) {
    Diagnostics errors;
    for (const Fault& fault : faultsOf(chunk)) {
        errors.push_back({Severity::Error, file, "lane " + std::to_string(fault.lane), fault.cause});
    }
    return errors;
}

Chunk readChunkObject(ObjectReader& object) {
    constexpr std::size_t mostTags = 1000;
    Chunk chunk;
    if (const auto name = object.optional("name")) {
        chunk.name = name->text();
    }
    if (const auto tags = object.optional("tags")) {
        for (const ValueReader& tag : tags->items("tag", mostTags)) {
            chunk.tags.push_back(tag.text());
        }
    }
    if (const auto difficulty = object.optional("difficulty")) {
        chunk.statedDifficulty =
            difficulty->number(Unit::Count, {-limits::maxDifficulty, limits::maxDifficulty});
    }
    if (const auto width = object.optional("width")) {
        chunk.statedWidth = width->number(Unit::Count, {limits::minWidth, limits::maxWidth});
    }
    for (const ValueReader& lane : object.required("lanes").items("lane", limits::maxLanes)) {
        chunk.lanes.push_back(readLane(lane, chunk.laneCount(), chunk.width()));
    }
    chunk.extras = object.rest();
    return chunk;
}

Json chunkJson(const Chunk& chunk) {
    Json json{{"format", formatVersion}};
    if (!chunk.name.empty()) {
        json["name"] = chunk.name;
    }
    if (!chunk.tags.empty()) {
        json["tags"] = chunk.tags;
    }
    if (chunk.statedDifficulty) {
        json["difficulty"] = *chunk.statedDifficulty;
    }
    if (chunk.statedWidth) {
        json["width"] = *chunk.statedWidth;
    }
    Json& lanes = json["lanes"] = Json::array();
    for (int index = 0; index < chunk.laneCount(); ++index) {
        lanes.push_back(laneJson(chunk.lanes[index], index));
    }
    addExtras(json, chunk.extras);
    return json;
}

} // namespace lanesmith
