#pragma once

#include "core/world/terrain.h"

namespace lanesmith {

/// Every object has a variant below this, for a view to map to its own models and colours.
inline constexpr int variantCount = 8;

/// The `properties` of what a pickup or a prop came from, as JSON that lives as long as the `RunPlan`.
struct SpawnProperties {
    std::string_view own;                  ///< Of the item or the prop.
    std::optional<std::string_view> point; ///< Unless it was scattered.

    bool operator==(const SpawnProperties&) const = default;
};

/// Something to draw. The playfield and a game's prefabs go by the same ids, kinds and variants.
struct WorldObject {
    std::uint64_t id = 0; ///< The same for as long as the object exists.
    ObjectKind kind = ObjectKind::Tree;
    int variant = 0;
    Row row = 0;
    Extent extent;
    Speed velocity; ///< Toward higher columns; zero for what stands still.

    // For what the lanes hold.
    PartIndex part;
    Role role = Role::Bears;
    Pulse pulse;

    std::string_view
        name; ///< Of a thing, a pickup, a prop or scenery. It lives as long as the `RunPlan` that it is from.
    int value = 0;                      ///< Of a pickup.
    Distance ahead;                     ///< Of the middle of its row, by up to half a tile either way.
    std::int64_t scale = wholeFraction; ///< To draw it at.
    SpawnProperties properties;

    bool operator==(const WorldObject&) const = default;
};

/// The layer's own, but that a long car is a truck.
[[nodiscard]] ObjectKind kindOfMover(const RolledLayer& layer, Distance length);

/// Appends all that is on `rows` and overlaps `across` at `tick`, whether it is on or not. Things get their
/// names from a `Stream`, which knows the lanes as they were written.
void collectObjects(const Terrain& terrain, RowSpan rows, Extent across, Tick tick,
                    std::vector<WorldObject>& objects);

} // namespace lanesmith
