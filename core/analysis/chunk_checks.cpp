#include "core/analysis/chunk_checks.h"

#include "core/edit/lane_edits.h"
#include "core/edit/project_edits.h"
#include "core/world/faults.h"

namespace lanesmith {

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
    report.sample = sampleChunk(checked.chunk, checked.rules, {}, stop);
    for (const auto check : {checkCrossable, checkWindow, checkGaps, checkLights, checkPulses, checkPockets,
                             checkHoldingForward, checkTwins}) {
        if (stop.stop_requested()) {
            return std::nullopt;
        }
        std::ranges::move(check(checked, *report.sample), std::back_inserter(report.problems));
    }
    return report;
}

} // namespace lanesmith
