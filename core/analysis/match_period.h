#pragma once

#include "core/model/chunk.h"
#include "core/model/units.h"

namespace lanesmith {

/// Gives `lane` the period that `model` has with `seed`, keeping its rhythm as far as that allows, and pins
/// both periods, so that the two never drift apart with any seed. Both must emit objects of their own.
/// Nothing if the lane's objects do not fit into that period.
[[nodiscard]] std::optional<Chunk> withPeriodMatched(Chunk chunk, int lane, int model, Seed seed);

} // namespace lanesmith
