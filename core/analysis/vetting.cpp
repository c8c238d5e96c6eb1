#include "core/analysis/vetting.h"

#include "core/analysis/parallel.h"
#include "core/analysis/sample.h"
#include "core/run/chance.h"
#include "core/run/lane_rules.h"
#include "core/run/run_plan.h"
#include "core/run/standard_scenarios.h"

namespace lanesmith {
namespace {

/// Each chunk tries seeds of its own, or lanes with one key would roll alike from chunk to chunk.
Dice diceOfChunk(const std::string& id) {
    Dice dice = Dice(0).with(Purpose::Roll);
    for (const char letter : id) {
        dice = dice.with(static_cast<unsigned char>(letter));
    }
    return dice;
}

} // namespace

std::int64_t minWindowOf(const Scenario& scenario, const Rules& rules) {
    return scenario.minWindowMs.value_or(rules.minWindowMs);
}

std::vector<Seed> vetChunk(const std::string& id, const Chunk& chunk, const Scenario& scenario,
                           const Rules& rules, const std::stop_token& stop) {
    std::vector<Seed> fair;
    if (!faultsOf(chunk).empty()) {
        return fair;
    }
    const Dice dice = diceOfChunk(id);
    const Tick slack = slackForWindow(minWindowOf(scenario, rules));
    const int mostTries = std::max(rollsTriedInVain, 16 * scenario.fairRolls);

    RuledLanes lanes;
    for (int tried = 0; tried < (fair.empty() ? rollsTriedInVain : mostTries) &&
                        std::ssize(fair) < scenario.fairRolls && !stop.stop_requested();
         ++tried) {
        const Seed seed = dice.with(tried).bits();
        applyRules(scenario.rules, chunk, seed, lanes);
        if (faultFromRules(lanes)) {
            continue;
        }
        Terrain terrain(chunk.width());
        lanes.rollOnto(terrain, seed);
        if (isFairAtEntries(terrain, rules, slack, scenario.fairEntries, stop)) {
            fair.push_back(seed);
        }
    }
    return fair;
}

FairRolls vetScenario(const Project& project, const Scenario& scenario, const std::stop_token& stop) {
    const std::vector<std::string> ids =
        scenario.vetsRolls() ? chunksUsedBy(project, scenario) : std::vector<std::string>();
    FairRolls rolls;
    for (const std::string& id : ids) {
        rolls[id];
    }
    const auto vet = [&](std::size_t index) {
        const std::string& id = ids[index];
        rolls.at(id) = vetChunk(id, project.chunks.at(id), scenario, project.settings.rules, stop);
    };
    forEachInParallel(ids.size(), vet, stop);
    return rolls;
}

Project vetted(Project project, const std::stop_token& stop) {
    project = withStandardScenarios(std::move(project));
    for (const auto& [id, scenario] : project.scenarios) {
        if (scenario.vetsRolls() && !project.fairRolls.contains(id)) {
            project.fairRolls[id] = vetScenario(project, scenario, stop);
        }
    }
    return project;
}

} // namespace lanesmith
