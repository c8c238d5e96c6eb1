#pragma once

#include "core/model/extras.h"
#include "core/model/setting.h"

#include <string_view>

// What a designer can strew on the lanes: pickups and props. None of it is solid.

namespace lanesmith {

/// Chances and scales are in thousandths, and this is all of it.
inline constexpr std::int64_t wholeFraction = 1000;

/// The two items that a run understands. Any other name is a bonus, whose meaning is the game's.
inline constexpr std::string_view coinItem = "coin";
inline constexpr std::string_view checkpointItem = "checkpoint";

struct Item {
    std::string name;
    int weight = 1;
    int value = 1; ///< For a coin, how many it counts as.
    int variant = 0;
    Extras extras;

    bool operator==(const Item&) const = default;
};

struct ItemTable {
    std::string id;
    std::vector<Item> items;
    Extras extras;

    bool operator==(const ItemTable&) const = default;
};

/// A place on a lane that may hold one item of a table.
struct SpawnPoint {
    /// A column; on a river, a tile of every log, counted from its left end.
    int tile = 0;
    std::string table;
    std::int64_t chance = wholeFraction;
    Extras extras;

    bool operator==(const SpawnPoint&) const = default;
};

struct Prop {
    std::string name;
    int size = 1; ///< In tiles.
    int variant = 0;
    Extras extras;

    bool operator==(const Prop&) const = default;
};

/// Props that stand side by side, from left to right.
struct PropCombination {
    std::string name;
    int weight = 1;
    std::vector<Prop> props;
    Extras extras;

    [[nodiscard]] int size() const {
        int tiles = 0;
        for (const Prop& prop : props) {
            tiles += prop.size;
        }
        return tiles;
    }

    bool operator==(const PropCombination&) const = default;
};

/// A stretch of a lane, on the field or beside it, that shows the prop that it names, or else one combination
/// that fits.
struct PropSlot {
    int column = 0; ///< The leftmost.
    int size = 1;
    std::string prop;
    int variant = 0;
    Extras extras;

    [[nodiscard]] bool isNamed() const { return !prop.empty(); }

    bool operator==(const PropSlot&) const = default;
};

} // namespace lanesmith
