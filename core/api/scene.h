#pragma once

#include "core/api/game_properties.h"
#include "core/api/lanesmith.h"
#include "core/run/run.h"

namespace lanesmith::api {

/// The placed rows of a run or of a world at one tick, as the C API shows them.
struct Scene {
    [[nodiscard]] ls_lane laneAt(Row row) const;
    [[nodiscard]] ls_stage stageAt(Row row) const;
    [[nodiscard]] double tileEdgeAt(Row row) const;
    [[nodiscard]] ls_footing footingAt(Row row, double x) const;
    /// Fills `objects` as far as it goes, and gives how many there are.
    std::size_t collect(const ls_view& view, std::span<ls_object> objects) const;
    [[nodiscard]] std::optional<ls_pulse> pulseOf(const ls_object& object) const;
    /// Null if the object has no such holder. `gone` are those of a pickup that may have left the world.
    [[nodiscard]] const char* propertiesOf(const ls_object& object, Holder holder,
                                           const SpawnProperties* gone = nullptr) const;

    // What these give lasts until the next call.

    /// What `object` was made from, if that is still there.
    [[nodiscard]] const WorldObject* find(const ls_object& object) const;
    /// The object of that part of the row's lane that is nearest to `x`, within a player's reach.
    [[nodiscard]] const WorldObject* find(Row row, PartIndex part, Distance x) const;

    const Stream& stream;
    const Run* run; ///< Whose pickups and slots count. Null in a world.
    Tick tick;
    const GameProperties& properties;
    std::vector<WorldObject>& scratch;

private:
    [[nodiscard]] std::span<const WorldObject> objectsOn(Row row, Extent across) const;
    [[nodiscard]] std::optional<std::string_view> statedProperties(const ls_object& object, Holder holder,
                                                                   const SpawnProperties* gone) const;
};

} // namespace lanesmith::api
