#include "core/analysis/chunk_checks.h"
#include "core/solve/gaps.h"

namespace lanesmith {
namespace {

struct ShortGap {
    Seed seed = 0;
    TickSpan ticks; ///< In the middle column. Empty where the player fits into no gap at all.
};

/// A gap that the player fits into and cannot stay in for `needed` ticks. Vehicles that follow each other
/// more closely than that read as a wall, which is a fault only if the lane is nothing else.
std::optional<ShortGap> shortGapIn(const Lane& lane, int layer, const CheckedChunk& checked, int seeds,
                                   Tick needed) {
    const int width = checked.chunk.width();
    for (Seed seed = 0; seed < static_cast<Seed>(seeds); ++seed) {
        RolledLane whole = rollLane(lane, width, seed);
        RolledLayer& rolled = whole.layer(layer);
        if (!isPlainTraffic(rolled, whole)) {
            break;
        }
        rolled.fastest = rolled.slowest;
        std::optional<TickSpan> shortest;
        forEachGap(rolled, bodyIn(width / 2, checked.rules),
                   {{Tick(0), rolled.period * 2}, maxSlack, eternity}, [&](TickSpan gap) {
                       // The first may have begun earlier than it says.
                       const bool whole = gap.begin > Tick(0) || gap.size() >= needed;
                       if (whole && (!shortest || gap.size() < shortest->size())) {
                           shortest = gap;
                       }
                   });
        if (!shortest || shortest->size() < needed) {
            return ShortGap{seed, shortest.value_or(TickSpan{})};
        }
    }
    return std::nullopt;
}

std::optional<Fix> fixOfGap(const CheckedChunk& checked, int index, int layer, int seeds) {
    const Tick fair = checked.rules.hopCooldown + slackForWindow(checked.rules.minWindowMs) * 2;
    // A rider is spaced by what it rides.
    const int spaced = checked.chunk.lanes[index].layer(layer).preset->moves() ? layer : 0;
    return checked.fixByRaising(
        index, {spaced}, checked.chunk.lanes[index].layer(spaced).preset->spacing,
        [&](const Lane& lane) { return !shortGapIn(lane, layer, checked, seeds, fair); });
}

} // namespace

Problems checkGaps(const CheckedChunk& checked, const Sample& sample) {
    const Tick cooldown = checked.rules.hopCooldown;
    Problems problems;
    for (int index = 0; index < checked.chunk.laneCount(); ++index) {
        const Lane& lane = checked.chunk.lanes[index];
        for (int layer = 0; layer < lane.layerCount(); ++layer) {
            const auto gap = shortGapIn(lane, layer, checked, sample.seeds, cooldown);
            if (!gap) {
                continue;
            }
            const std::string objects =
                layer == 0 ? "the vehicles" : "the objects of " + layerTitle(lane, layer);
            Problem problem = checked.problem(
                "short-gap", Severity::Warning, index,
                gap->ticks.empty() ? "the player does not fit between " + objects + ": every gap is too short"
                                   : "the player is hit in a gap that looks wide enough: it is clear for " +
                                         millisecondsText(gap->ticks.size()) + ", and a hop takes " +
                                         millisecondsText(cooldown));
            problem.seed = gap->seed;
            problem.tick = gap->ticks.begin;
            problem.fix = fixOfGap(checked, index, layer, sample.seeds);
            problems.push_back(std::move(problem));
        }
    }
    return problems;
}

} // namespace lanesmith
