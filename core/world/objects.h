#pragma once

#include "core/world/terrain.h"

namespace lanesmith {

enum class ObjectKind { Tree, Rock, Pad, Car, Truck, PoliceCar, Train, Log };

/// Every object has a variant below this, for a view to map to its own models and colours.
inline constexpr int variantCount = 8;

/// Something to draw. The playfield and a game's prefabs go by the same ids, kinds and variants.
struct WorldObject {
    std::uint64_t id = 0; ///< The same for as long as the object exists.
    ObjectKind kind = ObjectKind::Tree;
    int variant = 0;
    Row row = 0;
    Extent extent;
    Speed velocity; ///< Toward higher columns; zero for what stands still.

    bool operator==(const WorldObject&) const = default;
};

/// Appends all that is on `rows` and overlaps `across` at `tick`.
void collectObjects(const Terrain& terrain, RowSpan rows, Extent across, Tick tick,
                    std::vector<WorldObject>& objects);

} // namespace lanesmith
