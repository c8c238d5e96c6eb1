#include "core/analysis/chunk_checks.h"
#include "core/analysis/opening.h"

namespace lanesmith {
namespace {

Problem impossibleCrossing(const CheckedChunk& checked, const Sample& sample) {
    const Trial& worst = sample.worst();
    const Obstacle obstacle =
        *solve(rollChunk(checked.chunk, worst.seed), checked.rules, worst.entry).obstacle;
    const int lane = std::min(static_cast<int>(obstacle.furthestRow) + 1, checked.chunk.laneCount() - 1);
    const std::string share = std::to_string(sample.count(Verdict::Impossible)) + " of " + sample.sizeText();

    Problem problem =
        checked.problem("impossible", Severity::Error, lane, "impossible in " + share + ". " + obstacle.text);
    if (obstacle.kind == Obstacle::Kind::Wall) {
        problem.fix = fixByOpening(checked, {-1, checked.chunk.laneCount() + 1}, -1, 0);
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
    const int unproven = sample.count(Verdict::Unproven);
    return {
        seenIn(sample.worst(),
               checked.problem("unproven", unproven == sample.size() ? Severity::Error : Severity::Warning,
                               std::nullopt,
                               "not shown crossable in " + std::to_string(unproven) + " of " +
                                   sample.sizeText() + ": every route found loses to the scroll line"))};
}

} // namespace lanesmith
