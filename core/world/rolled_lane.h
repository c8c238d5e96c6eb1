#pragma once

#include "core/model/reserved.h"
#include "core/world/lane_values.h"
#include "core/world/pulse.h"

namespace lanesmith {

/// An object that a layer emits at every tick of its clock that is `phase` past a multiple of its period.
struct Emission {
    Tick phase;
    Distance length;
    Distance setback; ///< How far a rider is behind the nose of what it rides.
    Pulse pulse;
    int seats = 1;   ///< If it bears.
    int object = -1; ///< Its index in a pattern.

    bool operator==(const Emission&) const = default;
};

/// Objects of one role with nothing left to chance. Trees, bursts, trains, logs, patterns and riders all have
/// this one shape.
struct RolledLayer {
    Role role = Role::Blocks;
    ObjectKind look = ObjectKind::Tree;
    Death death = Death::Hazard;
    Distance width; ///< Of the field.
    Pulse pulse;
    bool pulses = false; ///< Whether any of its objects is ever off.

    Columns columns; ///< Of the objects that stand.

    Direction direction = Direction::Right;
    /// These differ only where each object rolls a speed of its own.
    Speed slowest;
    Speed fastest;
    Tick period = oneTick;
    LoopFit fit;
    Distance longest; ///< From where an object is emitted to the furthest tail.
    Seed dice = 0;    ///< For what is rolled per object.

    std::size_t emissionCount = 0;
    std::array<Emission, limits::maxCycle> emissionSlots{};
    LaneValues values; ///< What the fields came to, for showing and writing.

    /// By rising phase, each from 0 up to the period.
    [[nodiscard]] std::span<const Emission> emissions() const {
        return {emissionSlots.data(), emissionCount};
    }
    [[nodiscard]] std::span<Emission> emissions() { return {emissionSlots.data(), emissionCount}; }

    [[nodiscard]] bool moves() const { return slowest > Speed(0); }

    [[nodiscard]] Speed speedOfObject(Tick emitted) const {
        if (slowest == fastest) {
            return slowest;
        }
        return Speed(Dice(dice).with(fit.folded(emitted).count()).within({slowest.count(), fastest.count()}));
    }

    /// `speed`, toward higher columns.
    [[nodiscard]] Speed velocityOf(Speed speed) const {
        return direction == Direction::Right ? speed : -speed;
    }

    bool operator==(const RolledLayer&) const = default;
};

/// Ground, and layers of objects on it: a pure function of the tick.
struct RolledLane {
    LaneKind kind = LaneKind::Grass; ///< For the look alone.
    Ground ground = Ground::Land;
    Distance width;
    Distance tileEdge; ///< Where one of the ground's tiles begins at tick 0.
    Columns rocks;
    Pulse light{.on = Tick(0)}; ///< The red one of a rail.

    // What `summarise` works out from the layers.
    Distance drift;      ///< How far whoever stands here moves toward higher columns in one tick.
    Columns footholds;   ///< The columns in which a hop may end alive, at some tick.
    bool isStill = true; ///< Nothing on it moves, switches or kills.
    bool hasKillers = false;
    bool hasGates = false; ///< Something blocks, and not always.

    Reserved<RolledLayer> layers; ///< On top of its own.
    RolledLayer own;

    /// Counted as in `PartIndex`.
    [[nodiscard]] int layerCount() const { return static_cast<int>(layers.size()) + 1; }
    [[nodiscard]] RolledLayer& layer(int index) { return index == 0 ? own : layers[index - 1]; }
    [[nodiscard]] const RolledLayer& layer(int index) const { return index == 0 ? own : layers[index - 1]; }

    [[nodiscard]] bool carries() const { return drift != Distance(0); }
    /// Whether a player can stay on it for as long as they like.
    [[nodiscard]] bool isSafe() const { return isStill && ground == Ground::Land; }

    /// Where one of the ground's tiles begins, from 0 up to one tile.
    [[nodiscard]] Distance tileEdgeAt(Tick tick) const {
        const Distance edge = ground == Ground::Belt ? tileEdge + drift * tick.count() : Distance(0);
        return Distance(floorMod(edge.count(), oneTile.count()));
    }

    /// Call after changing a layer.
    void summarise();
    /// Has all of it repeat with `worldLoop`, as far as it can. See "The loop" in docs/specification.md.
    void fitIntoLoop();

    bool operator==(const RolledLane&) const = default;
};

} // namespace lanesmith
