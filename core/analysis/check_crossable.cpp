#include "core/analysis/chunk_checks.h"
#include "core/analysis/obstacle_text.h"
#include "core/analysis/opening.h"

namespace lanesmith {
namespace {

Problem impossibleCrossing(const CheckedChunk& checked, const Sample& sample) {
    const Trial& worst = sample.worst();
    const Obstacle obstacle =
        *solve(rollChunk(checked.chunk, worst.seed), checked.rules, worst.entry).obstacle;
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
