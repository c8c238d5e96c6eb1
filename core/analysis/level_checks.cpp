#include "core/analysis/level_checks.h"

#include "core/analysis/best_run.h"
#include "core/analysis/roll_proof.h"
#include "core/analysis/vetting.h"
#include "core/analysis/wording.h"
#include "core/proof/cover.h"
#include "core/world/loop.h"

namespace lanesmith {
namespace {

constexpr const char* levelPlace = "level";

class GoalProver {
public:
    GoalProver(ScenarioReport& report, const SharedPlan& plan, const std::stop_token& stop)
        : m_report(report), m_plan(*plan), m_level(*plan->scenario.level), m_stop(stop),
          m_question(questionAboutLevel("goal", plan)), m_start(plan->rules().startColumnOf(plan->width)) {}

    void check(const Destination& destination) {
        const std::int64_t window = minWindowOf(m_plan.scenario, m_plan.rules());
        const std::optional<Tick> tight = firstUnservedTick(destination, slackForWindow(window));
        if (!tight) {
            return;
        }
        const std::string goal =
            destination.slot ? "the slot in column " + std::to_string(*destination.slot) : "the finish";
        const std::string inTime = m_level.timeLimit ? " within " + durationText(*m_level.timeLimit) : "";
        const std::optional<Tick> closed = firstUnservedTick(destination, Tick(0));
        if (!closed) {
            add(Severity::Warning, "tight-goal", *tight,
                "the player can reach " + goal + inTime + ", but not always with a window of " +
                    std::to_string(window) + " ms");
        } else if (tripTo(destination, m_plan, *closed, m_stop)) {
            add(Severity::Warning, unprovenGoalCheck, *closed,
                "it is not proven that the player can always reach " + goal + inTime +
                    ", since that can take a long wait ahead of the scroll line");
        } else {
            add(Severity::Error, "unreachable-goal", *closed, "no route is found to " + goal + inTime);
            offerMoreTime(destination, *closed);
        }
    }

private:
    [[nodiscard]] std::optional<Tick> firstUnservedTick(const Destination& destination, Tick slack) const {
        const auto search = [&] {
            Passage passage{destination.terrain,
                            m_plan.rules(),
                            0,
                            m_plan.sequenceEnd(),
                            {},
                            m_level.timeLimit.value_or(worldLoop) - slack,
                            m_stop};
            passage.pace = paceToSurvive(passage.courseFrom(Tick(0), m_start));
            const auto entry = firstUnserved(passage, {Columns::only(m_start), {Tick(0), worldLoop}}, slack);
            return entry ? Answer{entry->tick.count()} : Answer();
        };
        const Answer answer = Question(m_question)
                                  .with(destination.slot.value_or(-1))
                                  .with(slack.count())
                                  .answer(search, m_stop);
        return answer.empty() ? std::nullopt : std::optional(Tick(answer.front()));
    }

    void add(Severity severity, const char* check, Tick tick, const std::string& cause) {
        Problem& problem =
            m_report.add(severity, check, levelPlace,
                         cause + " (on a trip that begins at tick " + std::to_string(tick.count()) + ')');
        problem.tick = tick;
        problem.column = m_start;
    }

    void offerMoreTime(const Destination& destination, Tick tick) {
        RunPlan patient = m_plan;
        patient.scenario.level->timeLimit.reset();
        if (const std::optional<Route> trip = tripTo(destination, patient, tick, m_stop)) {
            const Tick limit =
                std::min(parTimesFor(trip->back().tick - tick).front(), Tick(limits::maxTimeLimit));
            patient.scenario.level->timeLimit = limit;
            m_report.offer("Allow " + durationText(limit), std::move(patient.scenario));
        }
    }

    ScenarioReport& m_report;
    const RunPlan& m_plan;
    const Level& m_level;
    const std::stop_token& m_stop;
    Question m_question;
    int m_start;
};

void checkPar(ScenarioReport& report, const SharedPlan& plan, const std::stop_token& stop) {
    const std::vector<Tick>& par = plan->scenario.level->par;
    const std::optional<Tick> best = bestTimeOf(plan, stop);
    if (!best && !stop.stop_requested()) {
        report.add(Severity::Error, "unreachable-goal", levelPlace,
                   "the solver found no run that finishes the level");
    } else if (best && !par.empty() && par.back() < *best) {
        report.add(Severity::Warning, "par", joinPlaces(levelPlace, "par"),
                   "the player is asked to finish in " + durationText(par.back()) +
                       ", and the solver's best is " + durationText(*best));
        Scenario mended = plan->scenario;
        mended.level->par = parTimesFor(*best);
        report.offer("Set the par times from the solver's best", std::move(mended));
    }
}

} // namespace

void checkLevelLayout(ScenarioReport& report) {
    const Scenario& scenario = report.scenario();
    if (!scenario.level) {
        return;
    }
    const SharedPlan plan = planRun(report.project(), scenario);
    if (!scenario.isFinite()) {
        report.add(Severity::Error, "endless-level", levelPlace,
                   "the player never gets to the end: a level cannot have a pool");
    }
    if (plan->sequenceEnd() > limits::maxLevelRows) {
        report.add(Severity::Error, "long-level", levelPlace,
                   "it has " + std::to_string(plan->sequenceEnd()) + " rows, and the limit for a level is " +
                       std::to_string(limits::maxLevelRows));
    }
    if (const Columns beside = scenario.level->goals - Columns::upTo(plan->width);
        !beside.empty() && !plan->chunks.empty()) {
        report.add(Severity::Error, "unreachable-goal", levelPlace,
                   "the slot in column " + std::to_string(beside.nearestTo(0)) +
                       " lies beside the field, which is " + std::to_string(plan->width) + " columns wide");
        Scenario mended = scenario;
        mended.level->goals = scenario.level->goals - beside;
        report.offer("Remove it", std::move(mended));
    }
}

void checkLevel(ScenarioReport& report, const SharedPlan& plan, const std::stop_token& stop) {
    if (report.hasErrors()) {
        return;
    }
    const std::vector<Destination> destinations = destinationsOf(plan);
    const Terrain& terrain = destinations.front().terrain;
    if (const std::optional<Flaw> misfit = misfitAmong(terrain.rows(), terrain)) {
        report.add(Severity::Error, "loop", levelPlace,
                   "no goal can be proven, since row " + std::to_string(terrain.rows().begin + misfit->lane) +
                       " does not fit the loop: " +
                       (misfit->kind == Flaw::Kind::BeltSpeed
                            ? "its belt's speed is no multiple of 0.005"
                            : "its period is over " + std::to_string(worldLoop.count()) + " ticks"));
        return;
    }
    GoalProver prover(report, plan, stop);
    for (const Destination& destination : destinations) {
        prover.check(destination);
    }
    if (!report.hasErrors()) {
        checkPar(report, plan, stop);
    }
}

} // namespace lanesmith
