#pragma once

#include "core/world/dice.h"
#include "core/world/lane_values.h"

namespace lanesmith {

/// A lane with nothing left to chance: a pure function of the tick. Bursts of cars, trains, logs and
/// patterns all have this one shape. It owns no memory, so placing a chunk allocates nothing.
struct RolledLane {
    LaneKind kind = LaneKind::Grass;
    Distance width;
    Columns blocked;
    Columns rocks;
    Columns pads;

    Direction direction = Direction::Right;
    /// These differ only where each object rolls a speed of its own.
    Speed slowest;
    Speed fastest;
    Tick period = oneTick;
    std::array<Emission, limits::maxCycle> emissionSlots{};
    std::size_t emissionCount = 0;
    /// One spell of a rail's red light; it recurs every period.
    TickSpan warning;

    LaneValues values; ///< What the fields came to, for showing and writing.
    Seed dice = 0;     ///< For what is rolled per object.

    /// By rising phase, each from 0 up to the period.
    [[nodiscard]] std::span<const Emission> emissions() const {
        return {emissionSlots.data(), emissionCount};
    }

    [[nodiscard]] Speed speedOfObject(Tick emitted) const {
        if (slowest == fastest) {
            return slowest;
        }
        return Speed(Dice(dice).with(emitted.count()).within({slowest.count(), fastest.count()}));
    }

    /// How far a rider moves toward higher columns in one tick.
    [[nodiscard]] Distance drift() const {
        if (kind != LaneKind::River) {
            return {};
        }
        return slowest * (direction == Direction::Right ? oneTick : -oneTick);
    }

    [[nodiscard]] bool warningAt(Tick tick) const {
        return floorMod(tick - warning.begin, period) < warning.size();
    }

    bool operator==(const RolledLane&) const = default;
};

[[nodiscard]] RolledLane rollLane(const LaneDesign& lane, int width, Seed seed);

/// The lane that gives `rolled` with any seed: every field fixed, but for the speeds of police cars.
[[nodiscard]] Lane frozen(Lane lane, const RolledLane& rolled);

} // namespace lanesmith
