#pragma once

#include "core/model/catalogue.h"
#include "core/model/chunk.h"

#include <set>
#include <string>
#include <vector>

namespace lanesmith {

/// A sort of lane that suggestions can be made of: a built-in kind, a lane type, or grass with a thing on it.
struct Ingredient {
    std::string name; ///< The kind's, or the id of the type or the thing.
    Lane lane;
};

/// The built-in kinds but grass, and then the catalogue's.
[[nodiscard]] std::vector<Ingredient> ingredientsOf(const Catalogue& catalogue);

/// The name of the one that the lane is most like. Empty for grass with nothing but trees.
[[nodiscard]] std::string ingredientOf(const Lane& lane);
[[nodiscard]] std::set<std::string> ingredientsIn(const Chunk& chunk);

} // namespace lanesmith
