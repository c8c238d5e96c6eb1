#pragma once

#include "core/model/chunk.h"

#include <set>

namespace lanesmith {

/// What a designer had put on some lanes, and an edit has taken away.
struct Losses {
    int trees = 0;
    int rocks = 0;
    int pads = 0;
    int spawnPoints = 0;
    int propSlots = 0;
    int placedObjects = 0; ///< The vehicles or logs of a pattern.
    int layers = 0;
    int standingThings = 0; ///< Of the layers that are left.
    int pulses = 0;
    std::set<std::string> names; ///< Of things.
    std::set<Field> settings;
    std::set<std::string> unknownKeys;

    void add(const Lane& before, const Lane& after);
    void addLayer(const Layer& before, const Layer& after);
    bool operator==(const Losses&) const = default;
};

/// Lane by lane, as far as both lists go.
[[nodiscard]] Losses lossesBetween(std::span<const Lane> before, std::span<const Lane> after);

/// What went because the chunk was narrowed, or a lane changed its kind or its way of spacing. What was
/// erased or set by name does not count.
[[nodiscard]] Losses sideEffectsOf(const Chunk& before, const Chunk& after);

} // namespace lanesmith
