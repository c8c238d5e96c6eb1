#include "core/analysis/draw_map.h"

#include "core/run/draw.h"

namespace lanesmith {
namespace {

class DrawMapper {
public:
    explicit DrawMapper(const RunPlan& plan)
        : m_plan(plan), m_map{std::vector<bool>(plan.chunks.size()), {}},
          m_latestEnd(plan.chunks.size(), -1) {
        m_map.followers.resize(plan.chunks.size());
    }

    DrawMap map() {
        std::optional<std::size_t> previous;
        for (const std::size_t index : m_plan.sequence) {
            note(previous, index);
            previous = index;
        }
        std::vector<std::optional<std::size_t>> before{previous};
        for (const CurveStretch& stretch : curveStretches(m_plan)) {
            for (std::size_t index = 0; index < m_latestEnd.size(); ++index) {
                if (m_latestEnd[index] >= stretch.rows.begin) {
                    before.emplace_back(index);
                }
            }
            drawWithin(stretch, before);
        }
        return m_map;
    }

private:
    /// Uses up `before`, the chunks that may end in the stretch.
    void drawWithin(const CurveStretch& stretch, std::vector<std::optional<std::size_t>>& before) {
        std::vector<bool> drawn(m_plan.chunks.size());
        while (!before.empty()) {
            const std::optional<std::size_t> previous = before.back();
            before.pop_back();
            const Candidates candidates(m_plan, stretch.difficulty,
                                        previous ? &m_plan.chunks[*previous] : nullptr);
            for (std::size_t index = 0; index < m_plan.chunks.size(); ++index) {
                if (candidates.weightOf(m_plan.chunks[index]) == 0) {
                    continue;
                }
                note(previous, index);
                const Row length = m_plan.chunks[index].chunk.laneCount();
                m_latestEnd[index] = stretch.rows.end - 1 + length;
                if (!drawn[index] && length < stretch.rows.size()) {
                    before.emplace_back(index);
                }
                drawn[index] = true;
            }
        }
    }

    void note(std::optional<std::size_t> previous, std::size_t index) {
        m_map.placed[index] = true;
        if (previous) {
            m_map.followers[*previous].insert(index);
        }
    }

    const RunPlan& m_plan;
    DrawMap m_map;
    std::vector<Row> m_latestEnd; ///< For each chunk, the furthest that it is so far known to reach.
};

} // namespace

std::vector<CurveStretch> curveStretches(const RunPlan& plan) {
    const std::vector<CurveKey>& curve = plan.scenario.curve;
    if (plan.scenario.isFinite()) {
        return {};
    }
    const Row first = plan.sequenceEnd();
    std::vector<CurveStretch> stretches{{{first, endlessRow}, difficultyAt(curve, first)}};
    for (Row row = first + 1; !curve.empty() && row <= curve.back().row; ++row) {
        if (const std::optional<int> difficulty = difficultyAt(curve, row);
            difficulty != stretches.back().difficulty) {
            stretches.back().rows.end = row;
            stretches.push_back({{row, endlessRow}, difficulty});
        }
    }
    return stretches;
}

DrawMap drawMapOf(const RunPlan& plan) {
    return DrawMapper(plan).map();
}

} // namespace lanesmith
