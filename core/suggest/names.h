#pragma once

#include "core/model/chunk.h"
#include "core/world/dice.h"

namespace lanesmith {

/// Such as "Copper ford", after the kind of lane that it has most of. It is plain ASCII.
[[nodiscard]] std::string nameFor(const Chunk& chunk, Dice dice);

/// "copper-ford", for a name from `nameFor`.
[[nodiscard]] std::string idFor(std::string name);

} // namespace lanesmith
