#pragma once

#include "core/edit/chunk_edits.h"
#include "core/run/lane_rules.h"

namespace lanesmith {

struct RulesApplied {
    Chunk chunk;
    std::optional<RuleTrouble> trouble; ///< What could not be done, and was left undone.
};

/// Writes a scenario's rules, or just one, into a chunk, as if it had only `lanes`. `seed` decides what they
/// roll. Since the designer asked for it, this also replaces values that the chunk fixes, and the spacing of
/// lanes that the rules put in step.
[[nodiscard]] RulesApplied withRulesApplied(Chunk chunk, std::span<const LaneRule> rules,
                                            const LaneSet& lanes, Seed seed);

} // namespace lanesmith
