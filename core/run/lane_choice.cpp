#include "core/run/lane_choice.h"

#include "core/run/chance.h"

namespace lanesmith {
namespace {

LaneMask candidatesOf(const LaneRule& rule, const RuledLanes& lanes, const LaneMask& from) {
    LaneMask candidates;
    int position = 0;
    for (int index = 0; index < lanes.chunk().laneCount(); ++index) {
        const Lane& lane = lanes.chunk().lanes[index];
        if (from[index] && (!rule.kind || lanes[index].front().preset->kind == rule.kind) &&
            (rule.type.empty() || lane.type == rule.type) && layerFor(rule, lane)) {
            ++position;
            candidates[index] = !rule.positions || rule.positions->contains(position);
        }
    }
    return candidates;
}

/// Takes `count` lanes from the player outward, asking `take(index, stillWanted, stillOnOffer)` about each.
template <typename Take>
LaneMask takeSome(const LaneMask& candidates, std::int64_t count, Take take) {
    LaneMask taken;
    auto onOffer = static_cast<std::int64_t>(candidates.count());
    for (std::size_t index = 0; count > 0 && count <= onOffer; ++index) {
        if (candidates[index] && take(index, count, onOffer--)) {
            taken.set(index);
            --count;
        }
    }
    return taken;
}

LaneMask takeAtRandom(const LaneMask& candidates, int count, Dice dice) {
    return takeSome(candidates, count, [&](std::size_t index, std::int64_t wanted, std::int64_t onOffer) {
        return happens(dice.with(index), wanted, onOffer);
    });
}

LaneMask takeAdjacent(const LaneMask& candidates, int count, Dice dice) {
    LaneMask starts = candidates;
    for (int shift = 1; shift < count; ++shift) {
        starts &= candidates >> shift;
    }
    LaneMask taken = takeAtRandom(starts, 1, dice);
    for (int more = 1; more < count; ++more) {
        taken |= taken << 1;
    }
    return taken;
}

} // namespace

std::optional<int> layerFor(const LaneRule& rule, const Lane& lane) {
    std::optional<int> found;
    lane.forEachPart([&](PartIndex at) {
        if (!found && (rule.thing.empty() || lane.part(at).thing == rule.thing)) {
            found = at.layer;
        }
    });
    return found;
}

LaneMask chooseLanes(const LaneRule& rule, const RuledLanes& lanes, const LaneMask& from, Dice dice) {
    const LaneMask candidates = candidatesOf(rule, lanes, from);
    switch (rule.pick) {
    case Pick::First:
        return takeSome(candidates, rule.count, [](auto...) { return true; });
    case Pick::Random:
        return takeAtRandom(candidates, rule.count, dice);
    case Pick::Adjacent:
        return takeAdjacent(candidates, rule.count, dice);
    case Pick::All:
        break;
    }
    return candidates;
}

} // namespace lanesmith
