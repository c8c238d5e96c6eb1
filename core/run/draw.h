#pragma once

#include "core/run/run_plan.h"
#include "core/world/dice.h"

// Which chunk of the pool comes next. The arithmetic is part of the file format: see docs/specification.md.

namespace lanesmith {

/// Straight between keys, to the nearest whole number, and level beyond the first and the last.
/// Nothing for a curve without keys.
[[nodiscard]] std::optional<int> difficultyAt(std::span<const CurveKey> curve, Row row);

/// By the curve of the stage that the row is in, or else by the scenario's.
[[nodiscard]] std::optional<int> difficultyIn(const Scenario& scenario, Row row);

/// The chunks of a stage's pool that may be placed next.
class Candidates {
public:
    /// `previous` is the chunk just placed, or null.
    Candidates(const RunPlan& plan, int stage, std::optional<int> difficulty, const PlannedChunk* previous);

    /// 0 for a chunk that is no candidate.
    [[nodiscard]] int weightOf(const PlannedChunk& planned) const;
    /// Null only if the pool is empty.
    [[nodiscard]] const PlannedChunk* draw(Dice dice) const;

private:
    [[nodiscard]] bool isInPoolBut(const PlannedChunk* barred, const PlannedChunk& planned) const;
    [[nodiscard]] int distanceOf(const PlannedChunk& planned) const;

    const RunPlan* m_plan;
    int m_stage;
    std::optional<int> m_difficulty;
    const PlannedChunk* m_barred = nullptr;
    int m_reach = 0;
};

} // namespace lanesmith
