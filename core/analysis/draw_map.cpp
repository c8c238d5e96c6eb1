#include "core/analysis/draw_map.h"

#include "core/run/draw.h"

namespace lanesmith {
namespace {

class DrawMapper {
public:
    explicit DrawMapper(const RunPlan& plan)
        : m_plan(plan), m_map{std::vector<bool>(plan.chunks.size())}, m_latestEnd(plan.chunks.size(), -1),
          m_endFromBefore(m_latestEnd) {}

    DrawMap map() {
        const std::vector<std::size_t>& sequence = m_plan.sequence;
        for (std::size_t place = 0; place < sequence.size(); ++place) {
            m_map.placed[sequence[place]] = true;
            if (place > 0) {
                add({{sequence[place - 1]}, {sequence[place]}});
            }
        }
        const std::vector<CurveStretch> stretches = curveStretches(m_plan);
        Row lastBegan = m_plan.sequenceEnd();
        if (!sequence.empty()) {
            m_map.first = {sequence.front()};
            m_latestEnd[sequence.back()] = m_plan.sequenceEnd();
            lastBegan -= m_plan.chunks[sequence.back()].chunk.laneCount();
        } else if (!stretches.empty()) {
            m_map.first = drawIn(stretches.front(), nullptr);
        }
        for (const CurveStretch& stretch : stretches) {
            if (std::exchange(lastBegan, stretch.rows.begin) < stretch.visit.rows.begin) {
                enterStage(stretch);
            }
            leadIn(stretch);
            meetWithin(stretch);
        }
        return m_map;
    }

private:
    void add(Meeting meeting) {
        if (!meeting.after.empty() && m_known.insert(meeting).second) {
            m_map.meetings.push_back(std::move(meeting));
        }
    }

    /// Whatever began before a stage with a transition is followed by that alone.
    void enterStage(const CurveStretch& stretch) {
        const bool hasTransition = m_plan.transitionInto(stretch.visit.stage) != nullptr;
        for (std::size_t index = 0; index < m_latestEnd.size(); ++index) {
            const Row end = std::max(m_latestEnd[index], m_endFromBefore[index]);
            m_latestEnd[index] = hasTransition ? -1 : end;
            m_endFromBefore[index] = hasTransition ? end : -1;
        }
    }

    void leadIn(const CurveStretch& stretch) {
        Meeting meeting;
        for (std::size_t index = 0; index < m_endFromBefore.size(); ++index) {
            if (m_endFromBefore[index] >= stretch.rows.begin) {
                meeting.before.push_back(index);
            }
        }
        if (!meeting.before.empty()) {
            meeting.after = {
                static_cast<std::size_t>(m_plan.transitionInto(stretch.visit.stage) - m_plan.chunks.data())};
            place(meeting.after.front(), std::min(stretch.rows.end - 1, std::ranges::max(m_endFromBefore)));
            add(std::move(meeting));
        }
    }

    void meetWithin(const CurveStretch& stretch) {
        const std::vector<Row> endsBefore = m_latestEnd;
        const auto mayEndHere = [&](std::size_t index) {
            return endsBefore[index] >= stretch.rows.begin ||
                   (m_latestEnd[index] != endsBefore[index] &&
                    m_plan.chunks[index].chunk.laneCount() < stretch.rows.size());
        };
        const auto thoseEndingHere = [&](const auto& isWanted) {
            std::vector<std::size_t> indices;
            for (std::size_t index = 0; index < m_latestEnd.size(); ++index) {
                if (mayEndHere(index) && isWanted(m_plan.chunks[index])) {
                    indices.push_back(index);
                }
            }
            return indices;
        };
        std::vector<std::size_t> usual = drawIn(stretch, nullptr);
        // Only where one chunk alone fits does it matter which came last: the next nearest then stand in.
        const PlannedChunk* only = usual.size() == 1 ? &m_plan.chunks[usual.front()] : nullptr;
        const auto isOnly = [&](const PlannedChunk& planned) {
            return only != nullptr && planned.id == only->id;
        };
        // In a loop they always may, so that no lap depends on those long before it.
        if (auto itself = thoseEndingHere(isOnly);
            !itself.empty() || (only != nullptr && m_plan.scenario.loopStages)) {
            add({std::move(itself), drawIn(stretch, only)});
        }
        add({thoseEndingHere(std::not_fn(isOnly)), std::move(usual)});
    }

    std::vector<std::size_t> drawIn(const CurveStretch& stretch, const PlannedChunk* previous) {
        const Candidates candidates(m_plan, stretch.visit.stage, stretch.difficulty, previous);
        std::vector<std::size_t> drawn;
        for (std::size_t index = 0; index < m_plan.chunks.size(); ++index) {
            if (candidates.weightOf(m_plan.chunks[index]) > 0) {
                drawn.push_back(index);
                place(index, stretch.rows.end - 1);
            }
        }
        return drawn;
    }

    void place(std::size_t index, Row latestStart) {
        m_map.placed[index] = true;
        m_latestEnd[index] =
            std::max(m_latestEnd[index], latestStart + m_plan.chunks[index].chunk.laneCount());
    }

    const RunPlan& m_plan;
    DrawMap m_map;
    std::set<Meeting> m_known;
    // For each chunk, the furthest that it is so far known to reach.
    std::vector<Row> m_latestEnd;
    std::vector<Row> m_endFromBefore; ///< From before this stage, if that has a transition.
};

/// From here on, the curve of the visit is level.
Row levelFrom(const Scenario& scenario, const StageVisit& visit) {
    if (!scenario.stages.empty() && !scenario.stages[visit.stage].curve.empty()) {
        return visit.rows.begin + scenario.stages[visit.stage].curve.back().row;
    }
    return scenario.curve.empty() ? 0 : scenario.curve.back().row;
}

} // namespace

std::vector<CurveStretch> curveStretches(const RunPlan& plan) {
    const Scenario& scenario = plan.scenario;
    if (scenario.isFinite()) {
        return {};
    }
    // Once the laps are alike, one of them shows each chunk after any other, which may begin a lap earlier.
    const Row alike = std::max(plan.sequenceEnd(), scenario.curve.empty() ? 0 : scenario.curve.back().row);
    const Row end = scenario.loopStages && !scenario.stages.empty()
                        ? alike + 2 * (lapOf(scenario) + Row{2} * plan.mostLanes())
                        : endlessRow;
    std::vector<CurveStretch> stretches;
    for (Row row = plan.sequenceEnd(); row < end; row = stretches.back().rows.end) {
        const StageVisit visit = visitAt(scenario, row);
        stretches.push_back({{row, visit.rows.end}, difficultyIn(scenario, row), visit});
        for (const Row last = std::min(levelFrom(scenario, visit), visit.rows.end - 1); ++row <= last;) {
            if (difficultyIn(scenario, row) != stretches.back().difficulty) {
                stretches.back().rows.end = row;
                break;
            }
        }
    }
    return stretches;
}

DrawMap drawMapOf(const RunPlan& plan) {
    return DrawMapper(plan).map();
}

} // namespace lanesmith
