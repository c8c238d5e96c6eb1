#pragma once

#include "core/world/glide.h"
#include "core/world/rolled_lane.h"

// Where a layer's moving objects are, and when. Each query costs the same at any tick.

namespace lanesmith {

/// An object's nose is this far before the field's upstream edge at the tick that emits it.
inline constexpr Distance runUp = oneTile * 2;

/// One vehicle, train, log or rider. It refers to its layer's emission.
struct Mover {
    Tick emitted;
    Speed speed;
    const Emission* shape = nullptr;

    bool operator==(const Mover&) const = default;
};

/// Turns positions into distances past the upstream edge, and back.
[[nodiscard]] constexpr Extent alongFlow(const RolledLayer& layer, Extent extent) {
    if (layer.direction == Direction::Right) {
        return extent;
    }
    return {layer.width - extent.end, layer.width - extent.begin};
}

/// The mover's left and right ends.
[[nodiscard]] constexpr Extent extentAt(const RolledLayer& layer, const Mover& mover, Tick tick) {
    const Distance nose = mover.speed * (tick - mover.emitted) - runUp - mover.shape->setback;
    return alongFlow(layer, {nose - mover.shape->length, nose});
}

/// The ticks after its emission in which something of this speed and length overlaps `place`.
[[nodiscard]] constexpr TickSpan flightOver(const RolledLayer& layer, Speed speed, Extent behindNose,
                                            Extent place) {
    const Extent flow = alongFlow(layer, place);
    return {ticksToCover(flow.begin + runUp + behindNose.begin + Distance(1), speed),
            ticksToCover(flow.end + runUp + behindNose.end, speed)};
}

/// The ticks in which the mover overlaps `place`. Touching is no overlap.
[[nodiscard]] constexpr TickSpan ticksOver(const RolledLayer& layer, const Mover& mover, Extent place) {
    const Distance setback = mover.shape->setback;
    const TickSpan flight = flightOver(layer, mover.speed, {setback, setback + mover.shape->length}, place);
    return {mover.emitted + flight.begin, mover.emitted + flight.end};
}

/// The smallest place that holds `x`: an object overlaps it just when `left end <= x < right end`.
[[nodiscard]] constexpr Extent pointAt(Distance x) {
    return {x, x + Distance(1)};
}

/// Calls `visit(Mover)` for each object emitted during `ticks`, earliest first.
template <typename Visit>
void forEachEmitted(const RolledLayer& layer, TickSpan ticks, Visit&& visit) {
    if (layer.emissionCount == 0) {
        return;
    }
    const TickSpan own{layer.fit.ownFrom(ticks.begin), layer.fit.ownFrom(ticks.end)};
    for (Tick start = own.begin - floorMod(own.begin, layer.period); start < own.end; start += layer.period) {
        for (const Emission& emission : layer.emissions()) {
            if (own.contains(start + emission.phase)) {
                const Tick emitted = layer.fit.worldAt(start + emission.phase);
                visit(Mover{emitted, layer.speedOfObject(emitted), &emission});
            }
        }
    }
}

/// A stretch that holds the emission of every object that overlaps `place` at some time in `ticks`.
[[nodiscard]] inline TickSpan emissionsReaching(const RolledLayer& layer, Extent place, TickSpan ticks) {
    if (layer.emissionCount == 0) {
        return {};
    }
    // Which speed arrives first flips for places upstream of the emitter, so both are tried.
    const TickSpan slow = flightOver(layer, layer.slowest, {{}, layer.longest}, place);
    const TickSpan fast =
        layer.slowest == layer.fastest ? slow : flightOver(layer, layer.fastest, {{}, layer.longest}, place);
    return {ticks.begin - std::max(slow.end, fast.end) + oneTick,
            ticks.end - std::min(slow.begin, fast.begin)};
}

/// Calls `visit(Mover, TickSpan)` for each object that overlaps `place` during `ticks`, in order of
/// emission, with all the ticks in which it does.
template <typename Visit>
void forEachPassing(const RolledLayer& layer, Extent place, TickSpan ticks, Visit&& visit) {
    forEachEmitted(layer, emissionsReaching(layer, place, ticks), [&](const Mover& mover) {
        const TickSpan over = ticksOver(layer, mover, place);
        if (!over.empty() && over.overlaps(ticks)) {
            visit(mover, over);
        }
    });
}

/// A layer's objects in the order in which they meet a body, which may stand, be overtaken or overtake them.
/// It begins no later than with the first that the body has not left behind at `from`.
class Passes {
public:
    Passes(const RolledLayer& layer, const Body& body, Tick from)
        : m_layer(&layer), m_body(body),
          m_closing(layer.slowest - layer.velocityOf(Speed(body.centre.drift.count()))),
          m_alike(layer.slowest == layer.fastest && body.centre.drift == Distance(0)),
          m_flight(flightOver(layer, layer.slowest, {{}, layer.longest}, body.at(from))),
          m_lastInReach(from - m_flight.begin) {
        const bool back = m_closing < Speed(0);
        const Tick first = back ? layer.fit.ownAt(m_lastInReach) : layer.fit.ownFrom(from - m_flight.end);
        m_periodStart = first - floorMod(first, layer.period);
        m_shape = back ? &layer.emissions().back() : &layer.emissions().front();
        while (back ? due() > first : due() < first) {
            stepOn();
        }
        measure();
    }

    /// When this object overlaps the body; `never` once no more will.
    [[nodiscard]] TickSpan ticks() const { return m_ticks; }
    [[nodiscard]] const Pulse& pulse() const { return m_shape->pulse; }

    void next() {
        stepOn();
        measure();
    }

private:
    /// By the layer's own clock.
    [[nodiscard]] Tick due() const { return m_periodStart + m_shape->phase; }
    [[nodiscard]] Tick emitted() const { return m_layer->fit.worldAt(due()); }

    void stepOn() {
        const std::span all = m_layer->emissions();
        const bool back = m_closing < Speed(0);
        if (m_shape != (back ? &all.front() : &all.back())) {
            m_shape += back ? -1 : 1;
        } else {
            m_shape = back ? &all.back() : &all.front();
            m_periodStart += back ? -m_layer->period : m_layer->period;
        }
    }

    void measure() {
        // Most take just as long as the longest and slowest, which saves dividing for each.
        m_ticks = m_alike && m_shape->length == m_layer->longest
                      ? TickSpan{emitted() + m_flight.begin, emitted() + m_flight.end}
                      : ticksOfThisOne();
    }

    [[nodiscard]] TickSpan ticksOfThisOne() const;

    const RolledLayer* m_layer;
    Body m_body;
    Speed m_closing; ///< How fast the objects gain on the body.
    bool m_alike;    ///< They all have one speed, and the body stands.
    TickSpan m_flight;
    Tick m_lastInReach;
    Tick m_periodStart;
    const Emission* m_shape = nullptr;
    TickSpan m_ticks;
};

} // namespace lanesmith
