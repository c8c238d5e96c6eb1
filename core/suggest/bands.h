#pragma once

#include "core/suggest/draws.h"
#include "core/suggest/ingredients.h"

namespace lanesmith {

// What makes a suggestion look designed. A band is a few lanes of one ingredient that keep one rhythm.

/// Of middling difficulty, with round values and nothing left to the seed.
[[nodiscard]] std::vector<Lane> composeBand(const Ingredient& ingredient, int count, int width, Draws& draws);

/// The most lanes like this one that look right together.
[[nodiscard]] int longestBandOf(const Lane& lane);

/// Grass between trees at its edges. Any others stand in a pattern, and never on `keptOpen`.
[[nodiscard]] Lane composeRest(int width, Columns keptOpen, Draws& draws);

/// All but the columns at the edges, where a rest has its trees.
[[nodiscard]] Columns innerColumns(int width);

} // namespace lanesmith
