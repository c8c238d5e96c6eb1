#include "core/format/chunk_file.h"

#include "core/format/catalogue_json.h"
#include "core/format/lane_json.h"
#include "core/format/versions.h"
#include "core/world/faults.h"

#include <nlohmann/json.hpp>

namespace lanesmith {
namespace {

constexpr std::string_view definitionsKey = "$definitions";

} // namespace

Parsed<Chunk> readChunk(std::string_view text, const std::string& file, const Catalogue& catalogue) {
    return readDocument(text, file, [&](ObjectReader& object) { return readChunkObject(object, catalogue); });
}

std::string writeChunk(const Chunk& chunk) {
    return layOut(chunkJson(chunk));
}

std::string writeChunkAlone(const Chunk& chunk, const Catalogue& catalogue) {
    const auto followsAType = [](const Lane& lane) {
        return !lane.type.empty() || !std::ranges::all_of(lane.layers, &std::string::empty, &Layer::type);
    };
    Json json = chunkJson(chunk);
    if (std::ranges::any_of(chunk.lanes, followsAType)) {
        addCatalogue(json[definitionsKey] = Json::object(), catalogue);
    }
    return layOut(json);
}

Parsed<Chunk> readChunkAlone(std::string_view text, const std::string& file) {
    return readDocument(
        text, file, [](ObjectReader& object) { return readChunkAloneObject(object); }, limits::pack);
}

Chunk readChunkAloneObject(ObjectReader& object, const Catalogue& otherwise) {
    if (const auto definitions = object.optional(definitionsKey, 2)) {
        ObjectReader own = definitions->object();
        return readChunkObject(object, readCatalogue(own));
    }
    return readChunkObject(object, otherwise);
}

Diagnostics errorsIn(const Chunk& chunk, const Rules& rules, const std::string& file) {
    Diagnostics errors;
    if (std::optional<std::string> cause = startFaultOf(chunk, rules)) {
        errors.push_back({Severity::Error, file, "", std::move(*cause)});
    }
    for (const Fault& fault : faultsOf(chunk)) {
        errors.push_back({Severity::Error, file, "lane " + std::to_string(fault.lane), fault.cause});
    }
    return errors;
}

Chunk readChunkObject(ObjectReader& object, const Catalogue& catalogue) {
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
        chunk.lanes.push_back(readLane(lane, chunk.laneCount(), {catalogue, chunk.width()}));
    }
    chunk.extras = object.rest();
    return chunk;
}

Json chunkJson(const Chunk& authored) {
    const Chunk chunk = withOldKeysSetAside(authored);
    Json json{{"format", formatOf(chunk)}};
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
