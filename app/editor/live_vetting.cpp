#include "app/editor/live_vetting.h"

#include "core/analysis/vetting.h"
#include "core/run/run_plan.h"

namespace lanesmith {
namespace {

/// Just what decides the rolls, as a project with one scenario. Most edits leave it as it is.
Project partToVet(const Project& project, const Scenario& scenario) {
    Project part{.settings{.rules = rulesIn(scenario, project.settings.rules)}};
    std::vector<ScenarioStage> stages;
    stages.reserve(scenario.stages.size());
    for (const ScenarioStage& stage : scenario.stages) {
        stages.push_back({.rows = stage.rows,
                          .transition = stage.transition,
                          .pool = stage.pool,
                          .curve = stage.curve,
                          .rules = stage.rules});
    }
    part.scenarios[""] = {.safeRows = scenario.safeRows,
                          .sequence = scenario.sequence,
                          .pool = scenario.pool,
                          .curve = scenario.curve,
                          .variance = scenario.variance,
                          .rules = scenario.rules,
                          .stages = std::move(stages),
                          .loopStages = scenario.loopStages,
                          .level = scenario.level ? std::optional(Level()) : std::nullopt,
                          .fair = scenario.fair,
                          .minWindowMs = scenario.minWindowMs,
                          .fairRolls = scenario.fairRolls,
                          .fairEntries = scenario.fairEntries};
    for (const std::string& id : chunksUsedBy(project, scenario)) {
        part.chunks[id] = project.chunks.at(id);
    }
    return part;
}

} // namespace

void LiveVetting::follow(const Project& project, const Scenario& scenario) {
    Project subject = partToVet(project, scenario);
    if (subject == m_subject) {
        return;
    }
    m_subject = subject;
    if (!scenario.vetsRolls()) {
        m_job.cancel();
        m_rolls.clear();
        return;
    }
    m_job.start(
        [subject = std::move(subject)](const std::stop_token& stop) {
            return vetScenario(subject, subject.scenarios.at(""), stop);
        },
        [this](FairRolls rolls) {
            m_rolls = std::move(rolls);
            m_done();
        });
}

} // namespace lanesmith
