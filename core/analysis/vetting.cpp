#include "core/analysis/vetting.h"

#include "core/analysis/memo.h"
#include "core/analysis/parallel.h"
#include "core/analysis/sample.h"
#include "core/run/chance.h"
#include "core/run/lane_rules.h"
#include "core/run/run_plan.h"
#include "core/run/standard_scenarios.h"

#include <ranges>

namespace lanesmith {
namespace {

/// The seeds that `isFair`, as many as the scenario wants.
std::vector<Seed> rollsWhere(const std::function<bool(Seed)>& isFair, const std::string& id,
                             const Scenario& scenario, const std::stop_token& stop) {
    std::vector<Seed> fair;
    const int mostTries = std::max(rollsTriedInVain, 16 * scenario.fairRolls);
    for (int tried = 0; tried < (fair.empty() ? rollsTriedInVain : mostTries) &&
                        std::ssize(fair) < scenario.fairRolls && !stop.stop_requested();
         ++tried) {
        if (const Seed seed = rollToTry(id, tried); isFair(seed)) {
            fair.push_back(seed);
        }
    }
    return fair;
}

template <typename Vet>
FairRolls vetEach(const std::vector<Serving>& servings, Vet vet, const std::stop_token& stop) {
    FairRolls rolls;
    for (const Serving& serving : servings) {
        rolls[serving];
    }
    forEachInParallel(
        servings.size(), [&](std::size_t index) { rolls.at(servings[index]) = vet(servings[index]); }, stop);
    return rolls;
}

FairRolls proveScenario(const RunPlan& plan, const std::stop_token& stop) {
    const Gates gates = gatesOf(plan);
    const auto servings = std::views::keys(gates.ofChunks);
    const auto prove = [&](const Serving& serving) {
        RollProver prover(plan.find(serving)->chunk, plan.recipe(serving.stage), plan.rules(),
                          gates.ofChunks.at(serving), stop);
        return proveChunk(serving.chunk, prover, stop).seeds;
    };
    return vetEach({servings.begin(), servings.end()}, prove, stop);
}

FairRolls sampleScenario(const RunPlan& plan, const std::stop_token& stop) {
    std::vector<Serving> servings;
    std::ranges::transform(plan.chunks, std::back_inserter(servings), &PlannedChunk::serving);
    const auto vet = [&](const Serving& serving) {
        const Chunk& chunk = plan.find(serving)->chunk;
        const Scenario& scenario = plan.recipe(serving.stage);
        const auto search = [&] {
            const std::vector<Seed> seeds = vetChunk(serving.chunk, chunk, scenario, plan.rules(), stop);
            return Answer(seeds.begin(), seeds.end());
        };
        Question question("fair rolls");
        question.with(serving.chunk).with(chunk).with(plan.rules()).with(scenario.rules);
        question.with(minWindowOf(scenario, plan.rules()))
            .with(scenario.fairRolls)
            .with(scenario.fairEntries);
        const Answer seeds = question.answer(search, stop);
        return std::vector<Seed>(seeds.begin(), seeds.end());
    };
    return vetEach(servings, vet, stop);
}

} // namespace

Seed rollToTry(const std::string& id, int number) {
    Dice dice = Dice(0).with(Purpose::Roll);
    for (const char letter : id) {
        dice = dice.with(static_cast<unsigned char>(letter));
    }
    return dice.with(number).bits();
}

std::int64_t minWindowOf(const Scenario& scenario, const Rules& rules) {
    return scenario.minWindowMs.value_or(rules.minWindowMs);
}

ProvenRolls proveChunk(const std::string& id, RollProver& prover, const std::stop_token& stop) {
    if (!faultsOf(prover.chunk()).empty()) {
        return {};
    }
    const auto search = [&] {
        std::optional<Flaw> telling;
        const auto isProven = [&](Seed seed) {
            const std::optional<Flaw> flaw = prover.flawOf(seed);
            // The kinds are in the order in which they are looked for, so this roll came the nearest.
            telling = flaw && (!telling || flaw->kind > telling->kind) ? flaw : telling;
            return !flaw;
        };
        const std::vector<Seed> seeds = rollsWhere(isProven, id, prover.scenario(), stop);
        Answer answer(seeds.begin(), seeds.end());
        append(telling, answer);
        return answer;
    };
    Answer answer =
        prover.question("proven rolls").with(id).with(prover.scenario().fairRolls).answer(search, stop);
    const std::optional<Flaw> flaw = takeFlaw(answer);
    return {{answer.begin(), answer.end()}, flaw};
}

std::vector<Seed> vetChunk(const std::string& id, const Chunk& chunk, const Scenario& scenario,
                           const Rules& rules, const std::stop_token& stop) {
    const Tick slack = slackForWindow(minWindowOf(scenario, rules));
    RuledLanes lanes;
    const auto isFair = [&](Seed seed) {
        applyRules(scenario.rules, chunk, seed, lanes);
        if (faultFromRules(lanes)) {
            return false;
        }
        Terrain terrain(chunk.width());
        lanes.rollOnto(terrain, seed);
        return isFairAtEntries(terrain, rules, slack, scenario.fairEntries, stop);
    };
    return faultsOf(chunk).empty() ? rollsWhere(isFair, id, scenario, stop) : std::vector<Seed>();
}

FairRolls vetScenario(const Project& project, const Scenario& scenario, const std::stop_token& stop) {
    if (!scenario.vetsRolls()) {
        return {};
    }
    const SharedPlan plan = planRun(project, scenario);
    return scenario.isProven() ? proveScenario(*plan, stop) : sampleScenario(*plan, stop);
}

SharedPlan vettedPlan(const Project& project, const std::string& scenarioId, const std::stop_token& stop) {
    const Scenario& scenario = project.scenarios.at(scenarioId);
    return project.fairRolls.contains(scenarioId)
               ? planRun(project, scenarioId)
               : planRun(project, scenario, vetScenario(project, scenario, stop));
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
