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

Candidates::Candidates(const RunPlan& plan, std::optional<int> difficulty, const PlannedChunk* previous)
    : m_plan(&plan), m_difficulty(difficulty) {
    std::optional<int> nearest;
    for (const PlannedChunk& planned : plan.chunks) {
        if (planned.weight > 0 && &planned != previous && (!nearest || distanceOf(planned) < nearest)) {
            nearest = distanceOf(planned);
        }
    }
    // A pool of one chunk has no choice but to repeat it.
    m_barred = nearest ? previous : nullptr;
    m_reach = nearest ? std::max(*nearest, plan.scenario.variance) : 2 * limits::maxDifficulty;
}

int Candidates::weightOf(const PlannedChunk& planned) const {
    return &planned != m_barred && distanceOf(planned) <= m_reach ? planned.weight : 0;
}

const PlannedChunk* Candidates::draw(Dice dice) const {
    return drawByWeight(dice, m_plan->chunks,
                        [this](const PlannedChunk& planned) { return weightOf(planned); });
}

int Candidates::distanceOf(const PlannedChunk& planned) const {
    return m_difficulty ? std::abs(planned.chunk.difficulty() - *m_difficulty) : 0;
}

} // namespace lanesmith
