#include "core/run/draw.h"

#include "core/run/chance.h"

namespace lanesmith {

std::optional<int> difficultyAt(std::span<const CurveKey> curve, Row row) {
    if (curve.empty()) {
        return std::nullopt;
    }
    const auto after = std::ranges::upper_bound(curve, row, {}, &CurveKey::row);
    if (after == curve.begin()) {
        return after->difficulty;
    }
    const CurveKey& before = *(after - 1);
    if (after == curve.end()) {
        return before.difficulty;
    }
    const Row run = after->row - before.row;
    const std::int64_t rise = after->difficulty - before.difficulty;
    return before.difficulty + static_cast<int>(floorDiv(2 * rise * (row - before.row) + run, 2 * run));
}

std::optional<int> difficultyIn(const Scenario& scenario, Row row) {
    const auto [stage, rows] = visitAt(scenario, row);
    const bool hasOwn = !scenario.stages.empty() && !scenario.stages[stage].curve.empty();
    return hasOwn ? difficultyAt(scenario.stages[stage].curve, row - rows.begin)
                  : difficultyAt(scenario.curve, row);
}

Candidates::Candidates(const RunPlan& plan, int stage, std::optional<int> difficulty,
                       const PlannedChunk* previous)
    : m_plan(&plan), m_stage(stage), m_difficulty(difficulty) {
    std::optional<int> nearest;
    for (const PlannedChunk& planned : plan.chunks) {
        if (isInPoolBut(previous, planned) && (!nearest || distanceOf(planned) < nearest)) {
            nearest = distanceOf(planned);
        }
    }
    // A pool of one chunk has no choice but to repeat it.
    m_barred = nearest ? previous : nullptr;
    m_reach = nearest ? std::max(*nearest, plan.scenario.variance) : 2 * limits::maxDifficulty;
}

int Candidates::weightOf(const PlannedChunk& planned) const {
    return isInPoolBut(m_barred, planned) && distanceOf(planned) <= m_reach ? planned.weight : 0;
}

const PlannedChunk* Candidates::draw(Dice dice) const {
    return drawByWeight(dice, m_plan->chunks,
                        [this](const PlannedChunk& planned) { return weightOf(planned); });
}

bool Candidates::isInPoolBut(const PlannedChunk* barred, const PlannedChunk& planned) const {
    const bool isBarred =
        barred != nullptr && (barred->stage == m_stage ? barred == &planned : barred->id == planned.id);
    return planned.stage == m_stage && planned.weight > 0 && !isBarred;
}

int Candidates::distanceOf(const PlannedChunk& planned) const {
    return m_difficulty ? std::abs(planned.chunk.difficulty() - *m_difficulty) : 0;
}

} // namespace lanesmith
