#pragma once

#include "core/model/chunk.h"

#include <functional>

// RapidCheck behind a small face: its headers are slow to compile, and few tests need more than this.

namespace lanesmith::testing {

/// Whether `property` is true of many seeded cases. A failing case is shrunk and printed.
[[nodiscard]] bool holds(const std::function<bool()>& property);

// These may be called only from within a property.

/// Both ends included.
[[nodiscard]] std::int64_t anyIn(std::int64_t min, std::int64_t max);
[[nodiscard]] int anyIndex(std::size_t size);
[[nodiscard]] std::uint64_t anySeed();
/// Of any kind, with any mix of fixed, ranged and default fields. It may have a fault.
[[nodiscard]] Lane anyLane(int width);
/// Up to 12 lanes, none with a fault.
[[nodiscard]] Chunk anyChunk();

/// The same with layers, pulses, things and rolled columns.
[[nodiscard]] Lane anyLayeredLane(int width);
[[nodiscard]] Chunk anyLayeredChunk();

} // namespace lanesmith::testing
