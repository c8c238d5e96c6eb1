#include "core/analysis/plan_questions.h"
#include "core/analysis/run_checks.h"
#include "core/analysis/seam_choice.h"
#include "core/run/placed_chunk.h"
#include "core/solve/solver.h"

namespace lanesmith {
namespace {

constexpr int seamTrials = 8;

Seed rollAtSeam(const PlannedChunk& planned, int trial) {
    const Seed any = diceOfSeams(planned).with(trial).bits();
    return planned.fairRolls.empty() ? any : planned.fairRolls[any % planned.fairRolls.size()];
}

/// In how many rolls the seam is closed.
Tally trySeam(const RunPlan& plan, std::size_t near, std::size_t far, const std::stop_token& stop) {
    Tally closed;
    for (int trial = 0; trial < seamTrials; ++trial) {
        const auto isOpen = [&](std::initializer_list<std::size_t> chunks) {
            Terrain terrain(plan.width, 0, plan.scenario.loops());
            terrain.reserve(plan.chunks[near].chunk.lanes.size() + plan.chunks[far].chunk.lanes.size());
            for (const std::size_t index : chunks) {
                appendCopy(terrain, plan.recipe(plan.chunks[index].stage), plan.chunks[index].chunk,
                           rollAtSeam(plan.chunks[index], trial));
            }
            return fairnessOf(terrain, plan.rules(), {.scroll = false}, Tick(0), stop) != Fairness::Closed;
        };
        // A roll that cannot be crossed by itself says nothing of the seam.
        if (isOpen({near, far})) {
            ++closed.size;
        } else if (isOpen({near}) && isOpen({far})) {
            ++closed.size;
            ++closed.count;
        }
    }
    return closed;
}

struct ClosedSeam {
    std::size_t far = 0;
    Tally tally;

    [[nodiscard]] bool isAlways() const { return tally.count == tally.size; }
};

class SeamChecker {
public:
    SeamChecker(ScenarioReport& report, const RunPlan& plan, const std::stop_token& stop)
        : m_report(report), m_plan(plan), m_stop(stop), m_questions("seams", plan) {}

    void check(std::size_t near, const std::vector<std::size_t>& followers) {
        // One pair is hardly worth a record, and an edit must not outdate all the pairs of a small scenario.
        const std::uint64_t batchCount = m_plan.chunks.size() <= mostChunksPaired ? 8 : 1;
        std::map<std::uint64_t, std::vector<std::size_t>> batches;
        for (const std::size_t far : followers) {
            batches[diceOfSeams(m_plan.chunks[far]).bits() % batchCount].push_back(far);
        }
        std::vector<ClosedSeam> closed;
        for (const auto& [number, batch] : batches) {
            addClosed(near, batch, closed);
        }
        std::ranges::sort(closed, {},
                          [](const ClosedSeam& seam) { return std::pair(!seam.isAlways(), seam.far); });
        closed.resize(std::min(closed.size(), mostSeamsReported));
        std::ranges::for_each(closed, [&](const ClosedSeam& seam) { report(m_plan.chunks[near], seam); });
    }

private:
    void addClosed(std::size_t near, const std::vector<std::size_t>& batch, std::vector<ClosedSeam>& closed) {
        Question question = m_questions.opening();
        const auto addCopiesOf = [&](std::size_t index) {
            question.with(m_questions.chunk(index));
            for (int trial = 0; trial < seamTrials; ++trial) {
                question.with(static_cast<std::int64_t>(rollAtSeam(m_plan.chunks[index], trial)));
            }
        };
        addCopiesOf(near);
        std::ranges::for_each(batch, addCopiesOf);

        const auto search = [&] {
            Answer tallies;
            for (const std::size_t far : batch) {
                const Tally tally = trySeam(m_plan, near, far, m_stop);
                tallies.insert(tallies.end(), {tally.count, tally.size});
            }
            return tallies;
        };
        const Answer tallies = question.answer(search, m_stop);
        for (std::size_t nth = 0; nth < batch.size(); ++nth) {
            if (const Tally tally{tallies.at(2 * nth), tallies.at(2 * nth + 1)}; tally.count > 0) {
                closed.push_back({batch[nth], tally});
            }
        }
    }

    void report(const PlannedChunk& near, const ClosedSeam& seam) {
        Problem& problem = m_report.add(
            seam.isAlways() ? Severity::Error : Severity::Warning, "closed-seam",
            placeIn(m_report.scopeOf(near.stage)),
            "the player " + seam.tally.howOften() + "finds no way from " + m_report.quoted(near.id) +
                " into " + m_report.quoted(m_plan.chunks[seam.far].id) +
                ", although each can be crossed alone (" + seam.tally.of("rolls") + ')');
        problem.chunk = near.id;
        problem.lane = near.chunk.laneCount() - 1;
    }

    ScenarioReport& m_report;
    const RunPlan& m_plan;
    std::stop_token m_stop;
    PlanQuestions m_questions;
};

} // namespace

void checkSeams(ScenarioReport& report, const RunPlan& plan, const std::stop_token& stop) {
    const std::vector<std::vector<std::size_t>> seams = seamsToTry(plan);
    SeamChecker checker(report, plan, stop);
    for (std::size_t near = 0; near < seams.size() && !stop.stop_requested(); ++near) {
        checker.check(near, seams[near]);
    }
}

} // namespace lanesmith
