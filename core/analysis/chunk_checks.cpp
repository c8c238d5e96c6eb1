#include "core/analysis/chunk_checks.h"

#include "core/analysis/memo.h"
#include "core/edit/lane_edits.h"
#include "core/edit/project_edits.h"
#include "core/world/faults.h"

#include <bitset>

namespace lanesmith {
namespace {

constexpr std::array checksOfASample{checkCrossable, checkWindow,  checkGaps,           checkLights,
                                     checkPulses,    checkPockets, checkHoldingForward, checkTwins};

/// What is remembered of a chunk. Its problems are not, since they are quick to find again.
struct Survey {
    Sample sample;
    std::bitset<checksOfASample.size()> clean; ///< The checks that found nothing.
};

Answer numbersOf(const Survey& survey) {
    Answer numbers{static_cast<std::int64_t>(survey.clean.to_ullong()), survey.sample.seeds};
    for (const auto& [seed, entry, rating] : survey.sample.trials) {
        // Taken apart like this, a rating cannot gain a member that is forgotten here.
        const auto& [verdict, ticks, slack, trueSlack] = rating;
        numbers.insert(numbers.end(),
                       {static_cast<std::int64_t>(seed), entry.tick.count(), *entry.column,
                        static_cast<std::int64_t>(verdict), ticks.count(), slack.count(), trueSlack.count()});
    }
    return numbers;
}

Survey surveyFrom(const Answer& numbers) {
    std::size_t read = 0;
    const auto next = [&] { return numbers.at(read++); };
    Survey survey{.clean = static_cast<std::uint64_t>(next())};
    survey.sample.seeds = static_cast<int>(next());
    while (read < numbers.size()) {
        survey.sample.trials.push_back(
            {static_cast<Seed>(next()),
             {Tick(next()), static_cast<int>(next())},
             {static_cast<Verdict>(next()), Tick(next()), Tick(next()), Tick(next())}});
    }
    return survey;
}

/// Runs the checks that are not known to be clean, and notes those that turn out so.
Problems problemsIn(Survey& survey, const CheckedChunk& checked, const std::stop_token& stop) {
    Problems problems;
    for (std::size_t index = 0; index < checksOfASample.size() && !stop.stop_requested(); ++index) {
        Problems found = survey.clean[index] ? Problems() : checksOfASample[index](checked, survey.sample);
        survey.clean[index] = found.empty();
        std::ranges::move(found, std::back_inserter(problems));
    }
    return problems;
}

} // namespace

Problem CheckedChunk::problem(std::string check, Severity severity, std::optional<int> lane,
                              std::string cause) const {
    Problem problem{{severity, "", lane ? "lane " + std::to_string(*lane) : "", std::move(cause)}};
    problem.check = std::move(check);
    problem.chunk = id;
    problem.lane = lane;
    return problem;
}

Fix CheckedChunk::fixLane(std::string label, int index, Lane lane) const {
    Chunk fixed = chunk;
    fixed.lanes[index] = std::move(lane);
    return {std::move(label), putChunk(id, std::move(fixed))};
}

std::optional<Fix> CheckedChunk::fixByRaising(int index, PartIndex at, Field field,
                                              const std::function<bool(const Lane&)>& mended) const {
    const Lane& lane = chunk.lanes[index];
    const FieldSpec& spec = *findField(lane.part(at), field);
    const Range stated = lane.part(at).effective(spec).range;
    const auto raised = [&](std::int64_t least) {
        return withSetting(lane, at, field,
                           stated.max > least ? Setting::ranged(least, stated.max) : Setting::fixed(least));
    };
    const auto works = [&](std::int64_t least) {
        return !faultOf(raised(least), chunk.width()) && mended(raised(least));
    };

    std::int64_t fails = spec.limits.clamp(std::max<std::int64_t>(stated.min, 1));
    std::int64_t enough = fails;
    while (!works(enough)) {
        if (enough == spec.limits.max) {
            return std::nullopt;
        }
        fails = enough;
        enough = spec.limits.clamp(enough * 2);
    }
    while (enough - fails > 1) {
        const std::int64_t middle = (fails + enough) / 2;
        (works(middle) ? enough : fails) = middle;
    }
    return fixLane("Raise " + std::string(spec.key) + " to " + valueText(spec.unit, enough), index,
                   raised(enough));
}

Problem seenIn(const Trial& trial, Problem problem) {
    problem.seed = trial.seed;
    problem.tick = trial.entry.tick;
    problem.column = trial.entry.column;
    return problem;
}

std::optional<ChunkReport> checkChunk(const CheckedChunk& checked, const std::stop_token& stop) {
    ChunkReport report{.problems = checkFaults(checked)};
    if (!report.problems.empty()) {
        return report;
    }
    std::optional<Problems> found;
    const auto search = [&] {
        Survey fresh{sampleChunk(checked.chunk, checked.rules, {}, stop).value_or(Sample())};
        found = problemsIn(fresh, checked, stop);
        return numbersOf(fresh);
    };
    Survey survey =
        surveyFrom(Question("survey").with(checked.chunk).with(checked.rules).answer(search, stop));
    report.problems = found ? std::move(*found) : problemsIn(survey, checked, stop);
    report.sample = std::move(survey.sample);
    return stop.stop_requested() ? std::nullopt : std::optional(std::move(report));
}

} // namespace lanesmith
