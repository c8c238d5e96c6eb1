#pragma once

#include "core/analysis/memo.h"
#include "core/run/run_plan.h"

namespace lanesmith {

/// The parts of questions about copies of a plan's chunks, each spelt out once. It refers to the plan.
class PlanQuestions {
public:
    PlanQuestions(std::string_view topic, const RunPlan& plan)
        : m_plan(plan), m_opening(topic), m_chunks(plan.chunks.size()) {
        m_opening.with(plan.rules()).with(plan.width).with(plan.scenario.loops());
    }

    /// With all that decides a copy and its crossing, but for the chunk and its roll seed.
    [[nodiscard]] Question opening() const { return m_opening; }

    [[nodiscard]] const Question& chunk(std::size_t index) {
        std::optional<Question>& spelt = m_chunks[index];
        const PlannedChunk& planned = m_plan.chunks[index];
        return spelt ? *spelt
                     : spelt.emplace("chunk").with(planned.chunk).with(m_plan.recipe(planned.stage).rules);
    }

private:
    const RunPlan& m_plan;
    Question m_opening;
    std::vector<std::optional<Question>> m_chunks;
};

} // namespace lanesmith
