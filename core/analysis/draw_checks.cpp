#include "core/analysis/draw_checks.h"

#include "core/analysis/draw_map.h"
#include "core/run/draw.h"

namespace lanesmith {
namespace {

std::string gapText(const Scenario& scenario, RowSpan gap) {
    const int first = *difficultyAt(scenario.curve, gap.begin);
    const int last = *difficultyAt(scenario.curve, gap.end - 1);
    return "the player meets chunks that are too easy or too hard from row " + std::to_string(gap.begin) +
           (gap.end == endlessRow ? " on" : " to " + std::to_string(gap.end - 1)) + ": the curve is at " +
           std::to_string(first) + (first == last ? "" : " to " + std::to_string(last)) +
           ", and no chunk of the pool is within " + std::to_string(scenario.variance) + " of that";
}

std::vector<RowSpan> curveGaps(const RunPlan& plan) {
    std::vector<RowSpan> gaps;
    for (const auto& [rows, difficulty] : curveStretches(plan)) {
        if (!difficulty || anyChunkFits(plan, *difficulty)) {
            continue;
        }
        if (!gaps.empty() && gaps.back().end == rows.begin) {
            gaps.back().end = rows.end;
        } else {
            gaps.push_back(rows);
        }
    }
    return gaps;
}

} // namespace

bool anyChunkFits(const RunPlan& plan, int difficulty) {
    return std::ranges::any_of(plan.chunks, [&](const PlannedChunk& planned) {
        return planned.weight > 0 &&
               std::abs(planned.chunk.difficulty() - difficulty) <= plan.scenario.variance;
    });
}

void checkCurve(ScenarioReport& report, const RunPlan& plan) {
    for (const RowSpan gap : curveGaps(plan)) {
        report.add(Severity::Warning, "curve-gap", "curve", gapText(plan.scenario, gap));
    }
}

Problems chunksNeverDrawn(const ProjectFolder& folder) {
    const Project& project = folder.project;
    std::set<std::string> drawn;
    std::map<std::string, std::string> outOfReachIn;
    for (const auto& [id, scenario] : project.scenarios) {
        const SharedPlan plan = planRun(project, scenario);
        const std::vector<bool> placed = drawMapOf(*plan).placed;
        // One that the plan leaves out is in error, and is reported for that.
        for (const std::string& chunk : chunksUsedBy(project, scenario)) {
            const auto planned = std::ranges::lower_bound(plan->chunks, chunk, {}, &PlannedChunk::id);
            if (planned == plan->chunks.end() || planned->id != chunk ||
                placed[planned - plan->chunks.begin()]) {
                drawn.insert(chunk);
            } else {
                outOfReachIn[chunk] = id;
            }
        }
    }

    Problems problems;
    for (const auto& [id, chunk] : project.chunks) {
        if (project.scenarios.empty() || drawn.contains(id)) {
            continue;
        }
        const std::string why = outOfReachIn.contains(id)
                                    ? "the curve of " + inQuotes(scenarioTitle(project, outOfReachIn[id])) +
                                          " never comes near its difficulty of " +
                                          std::to_string(chunk.difficulty())
                                    : "it is in no scenario's sequence or pool";
        problems.push_back(
            {{Severity::Warning, folder.fileOfChunk(id), "", "the player never meets this chunk: " + why},
             "never-drawn",
             id});
    }
    return problems;
}

} // namespace lanesmith
