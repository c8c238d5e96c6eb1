#pragma once

#include "core/world/traffic.h"

#include <optional>

// What a place holds, at one tick or over many. The player's step and every search ask here, and nothing else
// decides where one can stand.

namespace lanesmith {

/// One place to stand: a tile of the ground, a pad, or a part of a log. It moves with its lane's drift, and
/// is given as it lies at tick 0.
struct Seat {
    Extent extent;
    Distance centre;
    const Emission* log = nullptr;
    int index = 0; ///< On that log, from the left.
};

/// Seat number `index` of a log that lies at `extent`, counted from the left.
[[nodiscard]] constexpr Seat seatOn(const Emission& log, Extent extent, std::int64_t index) {
    const std::int64_t length = log.length.count();
    if (log.length == oneTile * log.seats) {
        const Distance left = extent.begin + oneTile * index;
        return {{left, left + oneTile}, left + oneTile / 2, &log, static_cast<int>(index)};
    }
    return {{extent.begin + Distance(ceilDiv(index * length, log.seats)),
             extent.begin + Distance(ceilDiv((index + 1) * length, log.seats))},
            extent.begin + log.length * (2 * index + 1) / (std::int64_t{2} * log.seats),
            &log,
            static_cast<int>(index)};
}

/// Calls `visit(Seat)` for each that overlaps `sweep` at tick 0, whether it is on or not.
template <typename Visit>
void forEachSeat(const RolledLane& lane, Extent sweep, Visit&& visit) {
    if (lane.ground == Ground::Water && lane.carries()) {
        forEachEmitted(
            lane.own, emissionsReaching(lane.own, sweep, {Tick(0), oneTick}), [&](const Mover& mover) {
                const Emission& log = *mover.shape;
                const Extent extent = extentAt(lane.own, mover, Tick(0));
                const Distance missed = sweep.begin - extent.begin;
                for (std::int64_t index =
                         missed > Distance(0) ? missed.count() * log.seats / log.length.count() : 0;
                     index < log.seats; ++index) {
                    const Seat seat = seatOn(log, extent, index);
                    if (seat.extent.begin >= sweep.end) {
                        break;
                    }
                    visit(seat);
                }
            });
        return;
    }
    for (Distance left =
             sweep.begin - Distance(floorMod((sweep.begin - lane.tileEdge).count(), oneTile.count()));
         left < sweep.end; left += oneTile) {
        if (lane.ground != Ground::Water || lane.own.columns.contains(columnAt(left))) {
            visit(Seat{{left, left + oneTile}, left + oneTile / 2});
        }
    }
}

/// The seat under `x` at `tick`. Nothing over open water.
[[nodiscard]] std::optional<Seat> seatAt(const RolledLane& lane, Distance x, Tick tick);

/// Whether a hop that ends in the column at `tick` is refused.
[[nodiscard]] bool isBlocked(const RolledLane& lane, int column, Tick tick);

/// What a player dies of.
struct Fate {
    Death death = Death::Water;
    std::optional<PartIndex>
        cause; ///< The object that struck them, sank under them or was their belt, if one did.

    bool operator==(const Fate&) const = default;
};

/// What becomes of a player who has a seat at `x` at `tick`, and reaches `reach` to either side. Nothing if
/// they live.
[[nodiscard]] std::optional<Fate> fateAt(const RolledLane& lane, Distance x, Distance reach, Tick tick);

/// The time that a query over many ticks is about.
struct Outlook {
    TickSpan ticks; ///< Only stretches that overlap these are wanted.
    Tick hindsight; ///< A stretch has its true beginning as far back as this before them.
    Tick horizon;   ///< It has its true end as far as this. A pulse can keep every car harmless for ever.
};

namespace detail {

/// The first stretch from `from` on in which the objects of a layer that stands or pulses kill the body.
[[nodiscard]] TickSpan harmOfStanding(const RolledLayer& layer, const Body& body, Tick from);
[[nodiscard]] TickSpan harmOfPulsing(Passes& passes, Tick from, Tick horizon);

/// Calls `visit(TickSpan)` for each stretch between those that `harmFrom(Tick)` gives.
template <typename HarmFrom, typename Visit>
void forEachLull(const Outlook& outlook, HarmFrom&& harmFrom, Visit&& visit) {
    for (Tick from = outlook.ticks.begin - outlook.hindsight; from < outlook.ticks.end;) {
        const TickSpan harm = harmFrom(from);
        if (harm.begin > std::max(from, outlook.ticks.begin)) {
            visit(TickSpan{from, harm.begin});
        }
        from = harm.end;
    }
}

} // namespace detail

/// Calls `visit(TickSpan)` for each stretch in which nothing of one layer strikes the body, earliest first.
template <typename Visit>
void forEachGap(const RolledLayer& layer, const Body& body, const Outlook& outlook, Visit&& visit) {
    if (layer.emissionCount == 0) {
        detail::forEachLull(
            outlook, [&](Tick from) { return detail::harmOfStanding(layer, body, from); }, visit);
        return;
    }
    Passes passes(layer, body, outlook.ticks.begin - outlook.hindsight);
    const auto harmFrom = [&](Tick from) {
        if (layer.pulses) {
            return detail::harmOfPulsing(passes, from, outlook.horizon);
        }
        while (passes.ticks().end <= from || (passes.ticks().empty() && passes.ticks() != never)) {
            passes.next();
        }
        return passes.ticks();
    };
    detail::forEachLull(outlook, harmFrom, visit);
}

namespace detail {

/// Cuts `clear` down to what the layers from `index` on that have `role` leave of it.
template <typename ForEachLeft, typename Visit>
void forEachLeftBy(const RolledLane& lane, Role role, int index, TickSpan clear, ForEachLeft& forEachLeft,
                   Visit& visit) {
    while (index < lane.layerCount() && lane.layer(index).role != role) {
        ++index;
    }
    if (index == lane.layerCount()) {
        visit(clear);
        return;
    }
    forEachLeft(lane.layer(index), clear, [&](TickSpan left) {
        forEachLeftBy(lane, role, index + 1, shared(clear, left), forEachLeft, visit);
    });
}

} // namespace detail

/// Calls `visit(TickSpan)` for each stretch in which a player on the seat lives, earliest first.
template <typename Visit>
void forEachSafeStretch(const RolledLane& lane, const Seat& seat, Distance reach, const Outlook& outlook,
                        Visit&& visit) {
    const Body body{{seat.centre, lane.drift}, reach};
    const TickSpan onField = body.centre.ticksWithin({Distance(0), lane.width});
    const TickSpan wanted = shared(outlook.ticks, onField);
    if (wanted.empty()) {
        return;
    }
    const auto gapsOf = [&](const RolledLayer& layer, TickSpan clear, auto&& visitGap) {
        forEachGap(layer, body,
                   {shared(wanted, clear), outlook.hindsight, std::min(outlook.horizon, clear.end)},
                   visitGap);
    };
    const auto whileBorne = [&](TickSpan borne) {
        detail::forEachLeftBy(lane, Role::Kills, 0, shared(borne, onField), gapsOf, visit);
    };
    if (lane.layers.empty() && lane.own.role == Role::Kills) {
        // What the last case comes to on a plain road, where searches spend most of their time.
        forEachGap(lane.own, body, outlook, visit);
    } else if (lane.ground == Ground::Water && lane.own.pulses) {
        (seat.log != nullptr ? seat.log->pulse : lane.own.pulse).forEachSpell(wanted, whileBorne);
    } else {
        whileBorne(always);
    }
}

/// Calls `visit(TickSpan)` for each stretch of `during` that overlaps `ticks`, and in which a hop may end in
/// the column.
template <typename Visit>
void forEachOpening(const RolledLane& lane, int column, TickSpan during, TickSpan ticks, Visit&& visit) {
    const auto openingsOf = [&](const RolledLayer& layer, TickSpan clear, auto&& visitOpening) {
        (layer.columns.contains(column) ? layer.pulse.opposite() : Pulse())
            .forEachSpell(shared(ticks, clear), visitOpening);
    };
    detail::forEachLeftBy(lane, Role::Blocks, 0, during, openingsOf, visit);
}

} // namespace lanesmith
