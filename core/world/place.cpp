#include "core/world/place.h"

namespace lanesmith {
namespace {

TickSpan earlierOf(TickSpan one, TickSpan other) {
    return other.begin < one.begin ? other : one;
}

/// The index in its pattern, or else -1, of an object that is on and overlaps `body`.
std::optional<int> strikerIn(const RolledLayer& layer, Extent body, Tick tick) {
    std::optional<int> found;
    forEachEmitted(layer, emissionsReaching(layer, body, {tick, tick + oneTick}), [&](const Mover& mover) {
        if (extentAt(layer, mover, tick).overlaps(body) && mover.shape->pulse.isOnAt(tick)) {
            found = mover.shape->object;
        }
    });
    layer.columns.forEach([&](int column) {
        if (tileOf(column).overlaps(body) && layer.pulse.isOnAt(tick)) {
            found = -1;
        }
    });
    return found;
}

} // namespace

std::optional<Seat> seatAt(const RolledLane& lane, Distance x, Tick tick) {
    std::optional<Seat> found;
    forEachSeat(lane, pointAt(x - lane.drift * tick.count()), [&](const Seat& seat) { found = seat; });
    return found;
}

bool isBlocked(const RolledLane& lane, int column, Tick tick) {
    for (int index = 0; index < lane.layerCount(); ++index) {
        const RolledLayer& layer = lane.layer(index);
        if (layer.role == Role::Blocks && layer.columns.contains(column) && layer.pulse.isOnAt(tick)) {
            return true;
        }
    }
    return false;
}

std::optional<Fate> fateAt(const RolledLane& lane, Distance x, Distance reach, Tick tick) {
    if (!Extent{Distance(0), lane.width}.contains(x)) {
        return Fate{Death::CarriedAway,
                    lane.ground == Ground::Belt ? std::optional(PartIndex()) : std::nullopt};
    }
    for (int index = 0; lane.hasKillers && index < lane.layerCount(); ++index) {
        const RolledLayer& layer = lane.layer(index);
        if (const auto object =
                layer.role == Role::Kills ? strikerIn(layer, {x - reach, x + reach}, tick) : std::nullopt) {
            return Fate{layer.death, PartIndex{index, *object}};
        }
    }
    const auto seat = lane.ground == Ground::Water && lane.own.pulses ? seatAt(lane, x, tick) : std::nullopt;
    if (seat && !(seat->log != nullptr ? seat->log->pulse : lane.own.pulse).isOnAt(tick)) {
        return Fate{Death::Water, PartIndex{0, seat->log != nullptr ? seat->log->object : -1}};
    }
    return std::nullopt;
}

TickSpan detail::harmOfStanding(const RolledLayer& layer, const Body& body, Tick from) {
    TickSpan first = never;
    layer.columns.forEach([&](int column) {
        first = earlierOf(
            first, layer.pulse.firstOnWithin(shared(body.ticksOver(tileOf(column)), {from, eternity})));
    });
    return first;
}

TickSpan detail::harmOfPulsing(Passes& passes, Tick from, Tick horizon) {
    const auto harmOf = [&](const Passes& pass) {
        return pass.pulse().firstOnWithin(shared(pass.ticks(), {from, eternity}));
    };
    while (passes.ticks().begin < horizon && harmOf(passes) == never) {
        passes.next();
    }
    // A body can be under two objects at once, and the second may come on first.
    TickSpan first = never;
    for (Passes ahead = passes; ahead.ticks().begin < std::min(horizon, first.begin); ahead.next()) {
        first = earlierOf(first, harmOf(ahead));
    }
    return first.begin < horizon ? first : never;
}

} // namespace lanesmith
