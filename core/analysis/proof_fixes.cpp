#include "core/analysis/proof_fixes.h"

#include "core/analysis/knob.h"
#include "core/analysis/opening.h"
#include "core/edit/chunk_edits.h"
#include "core/edit/lane_edits.h"
#include "core/edit/project_edits.h"
#include "core/model/decimal.h"

#include <numeric>
#include <ranges>

namespace lanesmith {
namespace {

/// What a belt's speed must be a multiple of, to move by whole tiles in a loop.
constexpr std::int64_t beltStep = oneTile.count() / std::gcd(oneTile.count(), worldLoop.count());

Lane withColumnOpen(Lane lane, int column, int width) {
    for (int index = 0; index < lane.layerCount(); ++index) {
        if (Layer& layer = lane.layer(index); layer.preset->role == Role::Blocks) {
            layer.columns.set(column, false);
            if (Range& count = layer.settings[Field::RolledCount].range; count.max > 0) {
                layer.among = columnsToRoll(layer, width) - Columns::only(column);
                const Range room{0, layer.among.size()};
                count = {room.clamp(count.min), room.clamp(count.max)};
            }
        }
    }
    lane.rocks.set(column, false);
    return lane;
}

std::string labelOf(const Knob& knob, std::int64_t turn, const Chunk& chunk) {
    const auto& [lane, field, at] = knob.places.front();
    return (turn > 1000 ? "Raise " : "Lower ") +
           std::string(findField(chunk.lanes[lane].part(at), field)->key) +
           (knob.places.size() > 1 ? " of every lane" : " of lane " + std::to_string(lane)) + " by " +
           std::to_string(std::abs(turn - 1000) / 10) + '%';
}

/// The smallest edit that proves the roll, of those that are tried.
std::optional<Fix> fixOfUnserved(const Flaw& flaw, const std::string& id, const RollProver& prover) {
    const Chunk& chunk = prover.chunk();
    const auto proves = [&](const Chunk& edited) {
        RollProver again(edited, prover.scenario(), prover.rules(), prover.ends());
        return !again.flawOf(flaw.seed, {flaw.tick, flaw.tick + oneTick}, flaw.column) &&
               !again.flawOf(flaw.seed);
    };
    std::optional<Fix> opening =
        fixByOpening({id, chunk, prover.rules()}, {0, chunk.laneCount() + 1}, 0, flaw.column);
    if (opening) {
        return opening;
    }
    if (Chunk longer = withLanesInserted(chunk, chunk.laneCount(), {Lane()}); proves(longer)) {
        return Fix{"Add an open row at its end", putChunk(id, std::move(longer))};
    }
    // Of a long chunk, only the knobs that turn many lanes at once, which come last.
    constexpr std::size_t mostKnobs = 48;
    const std::vector<Knob> knobs = knobsOf(chunk, {});
    for (const std::int64_t turn : {1250, 750, 1500, 500, 2000, 3000}) {
        for (const Knob& knob : std::span(knobs).last(std::min(knobs.size(), mostKnobs))) {
            if (auto tuned = knob.shiftsPhase() ? std::nullopt : turned(chunk, knob, turn, flaw.seed);
                tuned && proves(*tuned)) {
                return Fix{labelOf(knob, turn, chunk), putChunk(id, std::move(*tuned))};
            }
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Fix> fixOf(const Flaw& flaw, const std::string& id, const RollProver& prover) {
    const CheckedChunk checked{id, prover.chunk(), prover.rules()};
    const Chunk& chunk = prover.chunk();
    if (flaw.kind == Flaw::Kind::NoRestRow && chunk.laneCount() < limits::maxLanes) {
        return Fix{"Add a rest row", putChunk(id, withLanesInserted(chunk, 0, {Lane()}))};
    }
    if (flaw.kind == Flaw::Kind::ShutEntrance) {
        return checked.fixLane("Keep column " + std::to_string(flaw.column) + " open", 0,
                               withColumnOpen(chunk.lanes.front(), flaw.column, chunk.width()));
    }
    if (flaw.kind == Flaw::Kind::BeltSpeed) {
        const std::int64_t speed = prover.terrainOf(flaw.seed)[flaw.lane].own.slowest.count();
        const std::int64_t rounded = (speed + beltStep / 2) / beltStep * beltStep;
        return checked.fixLane("Round its speed to " + thousandthsText(rounded), flaw.lane,
                               withSetting(chunk.lanes[flaw.lane], Field::Speed, Setting::fixed(rounded)));
    }
    return flaw.kind == Flaw::Kind::Unserved ? fixOfUnserved(flaw, id, prover) : std::nullopt;
}

Fix fixByOpeningGate(const std::vector<Serving>& servings, const Gates& gates, const Project& project) {
    const int width = project.chunks.at(servings.front().chunk).width();
    const auto blocks = [&](const Serving& serving, int column) {
        return !gates.ofChunks.at(serving).entrance.contains(column);
    };
    const int column = std::ranges::min(std::views::iota(0, width), {}, [&](int each) {
        return std::pair(
            std::ranges::count_if(servings, [&](const Serving& serving) { return blocks(serving, each); }),
            std::abs(each - width / 2));
    });
    Patch patch;
    for (const Serving& serving : servings) {
        if (blocks(serving, column)) {
            Chunk& chunk = patch.chunks[serving.chunk].emplace(project.chunks.at(serving.chunk));
            chunk.lanes.front() = withColumnOpen(chunk.lanes.front(), column, width);
        }
    }
    const std::size_t count = patch.chunks.size();
    return {"Open column " + std::to_string(column) + " in " + std::to_string(count) +
                (count == 1 ? " rest row" : " rest rows"),
            std::move(patch)};
}

} // namespace lanesmith
