#include "core/analysis/draw_map.h"

#include "core/run/draw.h"

namespace lanesmith {
namespace {

class DrawMapper {
public:
    explicit DrawMapper(const RunPlan& plan)
        : m_plan(plan), m_map{std::vector<bool>(plan.chunks.size())}, m_latestEnd(plan.chunks.size(), -1) {}

    DrawMap map() {
        const std::vector<std::size_t>& sequence = m_plan.sequence;
        std::set<std::pair<std::size_t, std::size_t>> links;
        for (std::size_t place = 0; place < sequence.size(); ++place) {
            m_map.placed[sequence[place]] = true;
            if (place > 0 && links.emplace(sequence[place - 1], sequence[place]).second) {
                m_map.meetings.push_back({{sequence[place - 1]}, {sequence[place]}});
            }
        }
        const std::vector<CurveStretch> stretches = curveStretches(m_plan);
        if (!sequence.empty()) {
            m_map.first = {sequence.front()};
            m_latestEnd[sequence.back()] = m_plan.sequenceEnd();
        } else if (!stretches.empty()) {
            m_map.first = drawIn(stretches.front(), nullptr);
        }
        std::ranges::for_each(stretches, [&](const CurveStretch& stretch) { meetWithin(stretch); });
        return m_map;
    }

private:
    void meetWithin(const CurveStretch& stretch) {
        const std::vector<Row> endsBefore = m_latestEnd;
        const auto mayEndHere = [&](std::size_t index) {
            return endsBefore[index] >= stretch.rows.begin ||
                   (m_latestEnd[index] != endsBefore[index] &&
                    m_plan.chunks[index].chunk.laneCount() < stretch.rows.size());
        };
        Meeting usual{.after = drawIn(stretch, nullptr)};
        // Only where one chunk alone fits does it matter which came last: the next nearest then stand in.
        const std::size_t only = usual.after.size() == 1 ? usual.after.front() : m_latestEnd.size();
        if (usual.after.size() == 1 && mayEndHere(only)) {
            m_map.meetings.push_back({usual.after, drawIn(stretch, &m_plan.chunks[only])});
        }
        for (std::size_t index = 0; index < m_latestEnd.size(); ++index) {
            if (index != only && mayEndHere(index)) {
                usual.before.push_back(index);
            }
        }
        m_map.meetings.push_back(std::move(usual));
    }

    std::vector<std::size_t> drawIn(const CurveStretch& stretch, const PlannedChunk* previous) {
        const Candidates candidates(m_plan, stretch.difficulty, previous);
        std::vector<std::size_t> drawn;
        for (std::size_t index = 0; index < m_plan.chunks.size(); ++index) {
            if (candidates.weightOf(m_plan.chunks[index]) > 0) {
                drawn.push_back(index);
                m_map.placed[index] = true;
                m_latestEnd[index] = stretch.rows.end - 1 + m_plan.chunks[index].chunk.laneCount();
            }
        }
        return drawn;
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
