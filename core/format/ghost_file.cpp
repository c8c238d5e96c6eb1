#include "core/format/ghost_file.h"

#include "core/format/attempt_json.h"

#include <nlohmann/json.hpp>

namespace lanesmith {
namespace {

constexpr std::array<std::string_view, 1> ghostType{"lanesmith-ghost"};

/// Positions are in the simulation's own units, since a place on a log is no whole number of thousandths.
Footprint readFootprint(const ValueReader& value, Tick first, Tick last) {
    constexpr std::int64_t farOut = (oneTile * 4 * limits::maxWidth).count();
    const std::vector<ValueReader> parts =
        readTuple(value, 5, "a tick, a row, an x, a drift and a direction");
    return {.tick = readTickWithin(parts[0], first, last),
            .row = parts[1].number(Unit::Count, {-1, limits::maxStartRow + limits::maxReplayHops}),
            .x = Distance(parts[2].number(Unit::Count, {-farOut, farOut})),
            .drift = Speed(parts[3].number(Unit::Count, {-oneTile.count(), oneTile.count()})),
            .facing = allHops[parts[4].keyword(hopNames)]};
}

Ghost readGhostObject(ObjectReader& object) {
    std::ignore = object.required("type").keyword(ghostType);
    const Tick firstTick =
        readTickWithin(object.required("first_tick"), Tick(-limits::maxTick), Tick(limits::maxTick));
    Ghost ghost{.simulationHash = readHash(object.required("simulation_hash")),
                .outcome = readOutcome(object.required("outcome"), firstTick)};

    const ValueReader footprints = object.required("footprints");
    Tick earliest = firstTick - oneTick;
    for (const ValueReader& item :
         footprints.items("footprint", limits::maxReplayHops + limits::maxLives + limits::maxGoals)) {
        ghost.footprints.push_back(readFootprint(item, earliest, ghost.outcome.tick));
        earliest = ghost.footprints.back().tick + oneTick;
    }
    if (ghost.footprints.empty() || ghost.footprints.front().tick != firstTick - oneTick) {
        footprints.refuse("one that starts on the tick before first_tick");
    }
    for (const ValueReader& item : object.required("splits").items("split", limits::maxReplayHops)) {
        ghost.splits.push_back(readTickWithin(item, firstTick, ghost.outcome.tick));
    }
    if (const auto restarts = object.optional("restarts", 2)) {
        for (const ValueReader& item : restarts->items("restart", limits::maxLives + limits::maxGoals)) {
            ghost.footprints[item.number(Unit::Count, {0, std::ssize(ghost.footprints) - 1})].restarts = true;
        }
    }
    return ghost;
}

} // namespace

std::string writeGhost(const Ghost& ghost) {
    Json splits = Json::array();
    for (const Tick split : ghost.splits) {
        splits.push_back(split.count());
    }
    Json footprints = Json::array();
    Json restarts = Json::array();
    for (const Footprint& print : ghost.footprints) {
        if (print.restarts) {
            restarts.push_back(footprints.size());
        }
        footprints.push_back(Json::array(
            {print.tick.count(), print.row, print.x.count(), print.drift.count(), nameOf(print.facing)}));
    }
    const Outcome& outcome = ghost.outcome;
    const bool isNew =
        outcome.death >= Death::Hazard || !outcome.killer.empty() || outcome.goals > 0 || !restarts.empty();
    Json json{{"format", isNew ? 2 : 1},
              {"type", ghostType.front()},
              {"simulation_hash", hashText(ghost.simulationHash)},
              {"first_tick", (ghost.footprints.front().tick + oneTick).count()},
              {"outcome", outcomeJson(outcome)},
              {"splits", std::move(splits)},
              {"footprints", std::move(footprints)}};
    if (!restarts.empty()) {
        json["restarts"] = std::move(restarts);
    }
    return layOut(json);
}

Parsed<Ghost> readGhost(std::string_view text, const std::string& file) {
    return readDocument(text, file, readGhostObject, limits::replay);
}

} // namespace lanesmith
