#pragma once

#include "core/run/run_plan.h"
#include "core/world/dice.h"

// Which chunk of the pool comes next. The arithmetic is part of the file format: see docs/scenarios.md.

namespace lanesmith {

/// Straight between keys, to the nearest whole number, and level beyond the first and the last.
/// Nothing for a curve without keys.
[[nodiscard]] std::optional<int> difficultyAt(std::span<const CurveKey> curve, Row row);

/// The chunks of a pool that may be placed next.
class Candidates {
public:
    /// `previous` is the chunk just placed, or null.
    Candidates(const RunPlan& plan, std::optional<int> difficulty, const PlannedChunk* previous);

    /// 0 for a chunk that is no candidate.
    [[nodiscard]] int weightOf(const PlannedChunk& planned) const;
    /// Null only if the pool is empty.
    [[nodiscard]] const PlannedChunk* draw(Dice dice) const;

private:
    [[nodiscard]] int distanceOf(const PlannedChunk& planned) const;

    const RunPlan* m_plan;
    std::optional<int> m_difficulty;
    const PlannedChunk* m_barred = nullptr;
    int m_reach = 0;
};

} // namespace lanesmith
