#include "core/analysis/run_checks.h"

#include "core/analysis/plan_questions.h"
#include "core/run/stream.h"
#include "core/solve/reach.h"

namespace lanesmith {
namespace {

constexpr Seed runsTried = 16;

/// A whole course, or the ramp of an endless run and some way beyond it. They are only drawn, and not rolled.
std::vector<PlacedChunk> stretchToSolve(const SharedPlan& plan, Seed seed) {
    constexpr Row beyond = 100;
    constexpr Row most = 1000;
    const Row rampEnd =
        std::max(plan->scenario.curve.empty() ? 0 : plan->scenario.curve.back().row, lapOf(plan->scenario));
    const Row wanted = std::max(plan->sequenceEnd(), std::min(rampEnd, most)) + beyond;
    std::vector<PlacedChunk> chunks;
    for (Stream stream(plan, seed);
         stream.terrain().rows().end < wanted && stream.placeNext(std::numeric_limits<Row>::max());
         stream.retireOldest()) {
        chunks.push_back(stream.chunks().back());
    }
    return chunks;
}

Row reachOver(const std::vector<PlacedChunk>& chunks, const RunPlan& plan, const std::stop_token& stop) {
    Terrain terrain(plan.width, plan.firstRow(), plan.scenario.loops());
    terrain.reserve(chunks.back().rows.end - plan.firstRow());
    for (const PlacedChunk& placed : chunks) {
        appendCopy(terrain, plan.recipe(placed.source->stage), placed.source->chunk, placed.rollSeed);
    }
    return reachAheadOfLine(
        {terrain, plan.rules(), startPlayer({}, plan.width, plan.rules()), terrain.rows().end, stop});
}

/// The first chunk that no route found from the start gets past.
std::optional<PlacedChunk> endOfTheRoad(const std::vector<PlacedChunk>& chunks, const RunPlan& plan,
                                        PlanQuestions& questions, const std::stop_token& stop) {
    if (chunks.empty()) {
        return std::nullopt;
    }
    Question question = questions.opening().with(plan.firstRow());
    std::map<const PlannedChunk*, std::int64_t> numbers;
    for (const PlacedChunk& placed : chunks) {
        const auto [number, isNew] = numbers.try_emplace(placed.source, std::ssize(numbers));
        question.with(number->second).with(static_cast<std::int64_t>(placed.rollSeed));
        if (isNew) {
            question.with(questions.chunk(placed.source - plan.chunks.data()));
        }
    }
    const Row reach = question.answer([&] { return Answer{reachOver(chunks, plan, stop)}; }, stop).at(0);
    const auto end =
        std::ranges::find_if(chunks, [&](const PlacedChunk& placed) { return placed.rows.end - 1 > reach; });
    return end == chunks.end() ? std::nullopt : std::optional(*end);
}

} // namespace

void checkRuns(ScenarioReport& report, const SharedPlan& plan, const std::stop_token& stop) {
    PlanQuestions questions("run", *plan);
    std::vector<std::pair<Seed, PlacedChunk>> lost;
    for (Seed seed = 0; seed < runsTried && !stop.stop_requested(); ++seed) {
        if (const auto end = endOfTheRoad(stretchToSolve(plan, seed), *plan, questions, stop)) {
            lost.emplace_back(seed, *end);
        }
    }
    if (lost.empty()) {
        return;
    }
    const auto& [seed, end] =
        *std::ranges::min_element(lost, {}, [](const auto& run) { return run.second.rows.begin; });
    const Tally tally{std::ssize(lost), runsTried};
    Problem& problem =
        report.add(lost.size() == runsTried ? Severity::Error : Severity::Warning, "closed-run", "",
                   "the player " + tally.howOften() + "gets stuck: no route was found past " +
                       report.quoted(end.source->id) + " at row " + std::to_string(end.rows.begin) +
                       " with seed " + std::to_string(seed) + " (" + tally.of("runs") + ')');
    problem.seed = seed;
    if (!plan->scenario.vetsRolls()) {
        Scenario mended = plan->scenario;
        mended.fair = FairMode::Proven;
        report.offer("Have it proven", std::move(mended));
    }
}

} // namespace lanesmith
