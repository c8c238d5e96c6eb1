#pragma once

#include "core/analysis/knob.h"
#include "core/edit/chunk_edits.h"
#include "core/edit/patch.h"
#include "core/model/stages.h"

#include <set>

namespace lanesmith {

inline constexpr Range botScale{1, 10};
inline constexpr int mostSuggestions = 1000;
/// Of a chunk that is made from nothing.
inline constexpr Range suggestedLaneLimits{2, 40};

/// What the designer asks for.
struct Brief {
    int count = 12;
    std::set<int> difficulties; ///< The suggestions are spread evenly over these. Never empty.
    Range lanes{6, 11};
    std::set<std::string> ingredients; ///< By name. Empty for the usual ones.
    std::vector<std::string> tags;     ///< That each gets.

    std::optional<Chunk> like;
    // These stay as they are in `like`, and where they are.
    LaneSet lockedLanes;
    std::set<LaneField> lockedFields;

    /// Whose pool they join, if their tags do not see to that.
    std::string scenario;
    Scope stage;

    Seed seed = 0;

    [[nodiscard]] bool hasLocks() const { return !lockedLanes.empty() || !lockedFields.empty(); }
    [[nodiscard]] bool isOnTheScale() const {
        return std::ranges::any_of(difficulties, [](int each) { return botScale.contains(each); });
    }
    bool operator==(const Brief&) const = default;
};

[[nodiscard]] std::set<int> difficultiesIn(Range range);

/// With its tags and ingredients, and about as long and as hard.
[[nodiscard]] Brief briefLike(const Chunk& chunk);
/// With a tag by which the pool of the scenario, or of one stage, draws them.
[[nodiscard]] Brief meantFor(Brief brief, const Project& project, const std::string& scenarioId,
                             Scope stage = {});
/// For the difficulties on the curve that no chunk of the pool fits or, failing those, that none has.
/// It has no difficulties if there are none such.
[[nodiscard]] Brief briefForGaps(const Project& project, const std::string& scenarioId, Scope stage = {});

/// Those of the brief's chunk, or else the project's own and the built-in kinds. Left out are a bare belt,
/// unless the project has one, and things that are part of a lane type.
[[nodiscard]] std::set<std::string> usualIngredients(const Project& project, const Brief& brief);

/// Adds a suggestion to the project, and to the brief's scenario.
[[nodiscard]] Patch keeping(const Project& project, const Brief& brief, const std::string& id, Chunk chunk);

/// What the scenarios that would draw a brief's chunks ask of them.
struct Site {
    int width = defaultWidth;
    Rules rules;
    /// In the first row. Blocking any of these would narrow the gate of another chunk.
    Columns keptOpen;
    /// Those of each stage that would draw them.
    std::vector<std::vector<LaneRule>> laneRules;
};

[[nodiscard]] Site siteOf(const Project& project, const Brief& brief);

} // namespace lanesmith
