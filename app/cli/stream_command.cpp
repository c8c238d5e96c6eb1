#include "app/cli/input.h"
#include "app/cli/lane_text.h"
#include "core/analysis/wording.h"
#include "core/format/lane_json.h"
#include "core/run/stream.h"

#include <nlohmann/json.hpp>

#include <iostream>

namespace lanesmith::cli {
namespace {

Json workedOutLaneJson(const Lane& lane, int index) {
    Json json = laneJson(lane, index);
    if (lane.preset->stands()) {
        json.emplace(lane.preset->columnsKey, Json::array());
    }
    return json;
}

Json standingSpawnJson(const WorldObject& object) {
    const auto tiles = [](Distance length) { return valueJson(Unit::Tiles, inMilliTiles(length)); };
    const char* pickupOrProp = isPickup(object.kind) ? "item" : "prop";
    Json json{{object.kind == ObjectKind::Scenery ? "scenery" : pickupOrProp, object.name},
              {"variant", object.variant},
              {"row", object.row},
              {"x", tiles(object.extent.begin + object.extent.size() / 2)}};
    if (isPickup(object.kind)) {
        json["value"] = object.value;
    } else {
        json["ahead"] = tiles(object.ahead);
        json["size"] = tiles(object.extent.size());
    }
    return json;
}

/// `stream` holds just the one chunk.
void printChunkJson(const Stream& stream) {
    const PlacedChunk& placed = stream.chunks().front();
    const Chunk chunk = frozenCopy(*stream.plan(), placed);
    Json json{{"id", placed.source->id},  {"difficulty", chunk.difficulty()},
              {"row", placed.rows.begin}, {"seed", std::to_string(placed.rollSeed)},
              {"lanes", Json::array()},   {"spawns", Json::array()}};
    json["stage"] = placed.source->stage;
    const std::string& theme = stream.themeAt(placed.rows.begin);
    json["theme"] = theme.empty() ? Json() : Json(theme);
    for (int index = 0; const Lane& lane : chunk.lanes) {
        json["lanes"].push_back(workedOutLaneJson(lane, index++));
    }
    for (const WorldObject& object : stream.standingSpawns()) {
        json["spawns"].push_back(standingSpawnJson(object));
    }
    std::cout << (placed.index == 0 ? "\n  " : ",\n  ")
              << json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

void printChunkText(const Stream& stream) {
    const PlacedChunk& placed = stream.chunks().front();
    std::cout << printable(placed.source->id) << ", difficulty " << placed.source->chunk.difficulty()
              << ", seed " << placed.rollSeed;
    if (!stream.plan()->scenario.stages.empty()) {
        std::cout << ", " << printable(stageTitle(stream.plan()->scenario, placed.source->stage));
    }
    std::cout << '\n';
    const Chunk chunk = frozenCopy(*stream.plan(), placed);
    for (Row row = placed.rows.begin; row < placed.rows.end; ++row) {
        const Lane& lane = chunk.lanes[row - placed.rows.begin];
        std::cout << "  row " << row << ": " << laneText(lane);
        for (const WorldObject& object : stream.standingSpawns()) {
            if (object.row == row && isPickup(object.kind)) {
                std::cout << "; " << printable(object.name) << " in column " << columnAt(object.extent.begin);
            }
        }
        std::cout << '\n';
    }
}

/// Prints each chunk as it is placed, so that memory stays flat however many are asked for.
Exit printStream(const Arguments& arguments, const SharedPlan& plan) {
    Stream stream(plan, arguments.seed);
    if (arguments.json) {
        std::cout << R"({"width": )" << plan->width << R"(, "loop": )"
                  << (plan->scenario.loops() ? std::to_string(worldLoop.count()) : "null")
                  << R"(, "chunks": [)";
    }
    for (int count = 0; count < arguments.chunks && std::cout && stream.placeNext(); ++count) {
        (arguments.json ? printChunkJson : printChunkText)(stream);
        stream.retireOldest();
    }
    std::cout << (arguments.json ? "\n]}\n" : "");
    return Exit::Fine;
}

const Registration streamCommand({
    .name = "stream",
    .summary = "List the first chunks of a run, with every roll worked out",
    .targetName = "PROJECT",
    .targetHelp = "A folder that holds project.json or a pack",
    .targetKinds = {"pack"},
    .required = {Option::Scenario, Option::Chunks},
    .optional = {Option::Seed, Option::Json},
    .run = [](const Arguments& arguments) { return withScenario(arguments, printStream); },
});

} // namespace
} // namespace lanesmith::cli
