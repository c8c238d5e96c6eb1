#include "core/analysis/chunk_checks.h"
#include "core/analysis/memo.h"
#include "core/analysis/obstacle_text.h"
#include "core/analysis/opening.h"

namespace lanesmith {
namespace {

/// It takes several searches that fail, which can cost as much as the sample.
Obstacle obstacleIn(const CheckedChunk& checked, const Trial& trial) {
    const auto search = [&] {
        const auto [kind, furthestRow, culprits, timeAllowed] =
            *solve(rollChunk(checked.chunk, trial.seed), checked.rules, trial.entry).obstacle;
        Answer numbers{static_cast<std::int64_t>(kind), furthestRow, timeAllowed.count()};
        for (const auto [row, layer] : culprits) {
            numbers.insert(numbers.end(), {row, layer});
        }
        return numbers;
    };
    Question question("obstacle");
    question.with(checked.chunk).with(checked.rules).with(static_cast<std::int64_t>(trial.seed));
    const Answer numbers =
        question.with(trial.entry.tick.count()).with(trial.entry.column.value_or(-1)).answer(search, {});
    Obstacle obstacle{static_cast<Obstacle::Kind>(numbers.at(0)), numbers.at(1), {}, Tick(numbers.at(2))};
    for (std::size_t index = 3; index < numbers.size(); index += 2) {
        obstacle.culprits.push_back({numbers[index], static_cast<int>(numbers.at(index + 1))});
    }
    return obstacle;
}

Problem impossibleCrossing(const CheckedChunk& checked, const Sample& sample) {
    const Trial& worst = sample.worst();
    const Obstacle obstacle = obstacleIn(checked, worst);
    const int lane = std::min(static_cast<int>(obstacle.furthestRow) + 1, checked.chunk.laneCount() - 1);
    const Tally tally{sample.count(Verdict::Impossible), sample.size()};

    Problem problem = checked.problem("impossible", Severity::Error, lane,
                                      "the player " + tally.howOften() + "finds no way across. " +
                                          obstacleText(obstacle, checked.chunk) + " It is impossible in " +
                                          tally.of("crossings"));
    if (obstacle.kind == Obstacle::Kind::Wall) {
        problem.fix =
            fixByOpening(checked, {-1, checked.chunk.laneCount() + 1}, -1, worst.entry.column.value_or(0));
    }
    return seenIn(worst, std::move(problem));
}

} // namespace

Problems checkCrossable(const CheckedChunk& checked, const Sample& sample) {
    const Verdict worst = sample.worst().rating.verdict;
    if (worst == Verdict::Crossable) {
        // The sample only searches. Its narrowest route is the one most worth playing.
        const Trial& trial = sample.worst();
        if (solve(rollChunk(checked.chunk, trial.seed), checked.rules, trial.entry).verdict ==
            Verdict::Refuted) {
            return {seenIn(trial, checked.problem("internal-error", Severity::Error, std::nullopt,
                                                  std::string(refutedText)))};
        }
        return {};
    }
    if (sample.count(Verdict::Impossible) > 0) {
        return {impossibleCrossing(checked, sample)};
    }
    const Tally tally{sample.count(Verdict::Unproven), sample.size()};
    return {
        seenIn(sample.worst(),
               checked.problem(
                   "unproven", tally.count == tally.size ? Severity::Error : Severity::Warning, std::nullopt,
                   "the scroll line " + tally.howOften() +
                       "catches the player, on every route that was found (" + tally.of("crossings") + ')'))};
}

} // namespace lanesmith
