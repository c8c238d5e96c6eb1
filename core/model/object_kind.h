#pragma once

#include <array>
#include <string_view>

namespace lanesmith {

/// What an object looks like, unless it is a thing that has a look of its own.
enum class ObjectKind {
    Tree,
    Rock,
    Pad,
    Car,
    Truck,
    PoliceCar,
    Train,
    Log,
    Hazard,  ///< Of a layer that kills.
    Barrier, ///< Of a layer that blocks.
    // A run adds these to what the lanes hold. None of them is solid.
    Coin,
    Checkpoint,
    Bonus,   ///< Any other pickup.
    Prop,    ///< From a prop slot.
    Scenery, ///< From a scatter rule.
    Goal,    ///< A slot of a level. Its `value` is 1 once it is filled.
};

constexpr bool isSpawn(ObjectKind kind) {
    return kind >= ObjectKind::Coin;
}

constexpr bool isPickup(ObjectKind kind) {
    return kind == ObjectKind::Coin || kind == ObjectKind::Checkpoint || kind == ObjectKind::Bonus;
}

/// State hashes go by these numbers: a new one goes at the end.
enum class Death { Car, Police, Train, Water, CarriedAway, LeftBehind, Hazard, OutOfTime };

inline constexpr std::array<std::string_view, 8> deathNames{
    "car", "police", "train", "water", "carried_away", "left_behind", "hazard", "out_of_time"};

} // namespace lanesmith
