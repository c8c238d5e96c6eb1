#include "core/analysis/scenario_report.h"

#include "core/edit/project_edits.h"
#include "core/run/standard_scenarios.h"

namespace lanesmith {

bool ScenarioReport::hasErrors() const {
    return std::ranges::any_of(m_problems,
                               [](const Problem& problem) { return problem.severity >= Severity::Error; });
}

std::string ScenarioReport::quoted(const std::string& chunkId) {
    return (m_quoter ? *m_quoter : m_quoter.emplace(project())).quoted(chunkId);
}

Problem& ScenarioReport::add(Severity severity, std::string check, std::string place, std::string cause) {
    std::string file = isStandard() ? "standard scenario " + m_id : m_folder.fileOfScenario(m_id);
    Problem problem{{severity, std::move(file), std::move(place), std::move(cause)}, std::move(check)};
    problem.scenario = m_id;
    for (int stage = 0; stage < std::ssize(scenario().stages); ++stage) {
        if ((problem.place + ':').starts_with(placeIn(stage) + ':')) {
            problem.stage = stage;
        }
    }
    return m_problems.emplace_back(std::move(problem));
}

void ScenarioReport::offer(std::string label, Scenario mended) {
    // Giving one standard scenario a file would put an end to the others.
    if (!isStandard()) {
        m_problems.back().fix = {std::move(label), putScenario(m_id, std::move(mended))};
    }
}

bool ScenarioReport::isStandard() const {
    const auto standard = standardScenarios().find(m_id);
    return m_folder.scenarioFiles.empty() && standard != standardScenarios().end() &&
           standard->second == scenario();
}

} // namespace lanesmith
