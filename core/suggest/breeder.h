#pragma once

#include "core/suggest/brief.h"
#include "core/suggest/draws.h"
#include "core/suggest/ingredients.h"

namespace lanesmith {

/// A lane, and how hard it is pressed. The two are kept apart so that rounding never adds up.
struct DraftLane {
    Lane lane;
    int pressure = 0;
    bool isNew = true; ///< It is not from the brief's chunk, and has no key yet.
};

using Draft = std::vector<DraftLane>;

/// Makes drafts that keep to a brief's lanes, ingredients and locks. It knows nothing of how they play.
class Breeder {
public:
    Breeder(const Project& project, const Brief& brief, Site site);

    /// With a guess at what will come to this difficulty.
    [[nodiscard]] Draft conceive(int difficulty, Draws& draws) const;
    /// With some changes to its bands and rests.
    [[nodiscard]] Draft vary(Draft draft, int changes, Draws& draws) const;
    /// About so many points of difficulty harder.
    [[nodiscard]] static Draft press(Draft draft, double points, Draws& draws);

    [[nodiscard]] Chunk chunkOf(const Draft& draft) const;
    /// How much, in the measure of `isNearCopy`, must set a suggestion apart. Locks leave less room for it.
    [[nodiscard]] int leastDifference(const Chunk& chunk) const;

private:
    using Lanes = Span<int>;

    [[nodiscard]] Draft compose(int difficulty, Draws& draws) const;
    [[nodiscard]] Draft newBand(const Ingredient& ingredient, int count, int pressure, Draws& draws) const;
    [[nodiscard]] DraftLane newRest(Draws& draws) const;
    [[nodiscard]] const Ingredient& anyIngredient(Draws& draws) const;
    [[nodiscard]] std::optional<Draft> changed(Draft draft, Draws& draws) const;
    [[nodiscard]] std::optional<Draft> spliced(Draft draft, Lanes lanes, const Draft& instead) const;
    [[nodiscard]] bool restoreLocks(Draft& draft) const;
    [[nodiscard]] bool isWellFormed(const Draft& draft) const;

    Brief m_brief; ///< Its chunk begins with a rest row.
    Site m_site;
    std::vector<Ingredient> m_ingredients;
    int m_lastPinned = -1; ///< No lane up to this one may change its place.
};

} // namespace lanesmith
