#include "core/analysis/draw_checks.h"

#include "core/analysis/draw_map.h"
#include "core/run/draw.h"

namespace lanesmith {
namespace {

struct CurveGap {
    RowSpan rows;
    int stage = 0;
    int first = 0;
    int last = 0;
};

std::string gapText(const Scenario& scenario, const CurveGap& gap) {
    const auto& [rows, stage, first, last] = gap;
    return "the player meets chunks that are too easy or too hard from row " + std::to_string(rows.begin) +
           (rows.end == endlessRow ? " on" : " to " + std::to_string(rows.end - 1)) + ": the curve is at " +
           std::to_string(first) + (first == last ? "" : " to " + std::to_string(last)) +
           ", and no chunk of the pool is within " + std::to_string(scenario.variance) + " of that";
}

/// Where stages loop, only those of the first visit to each that has any.
std::vector<CurveGap> curveGaps(const RunPlan& plan) {
    std::vector<CurveGap> gaps;
    std::map<int, Row> visitWithGaps;
    for (const auto& [rows, difficulty, visit] : curveStretches(plan)) {
        if (!difficulty || anyChunkFits(plan, visit.stage, *difficulty) ||
            visitWithGaps.try_emplace(visit.stage, visit.rows.begin).first->second != visit.rows.begin) {
            continue;
        }
        if (gaps.empty() || gaps.back().rows.end != rows.begin || gaps.back().stage != visit.stage) {
            gaps.push_back({rows, visit.stage, *difficulty});
        }
        gaps.back().rows.end = rows.end;
        gaps.back().last = *difficulty;
    }
    return gaps;
}

} // namespace

bool anyChunkFits(const RunPlan& plan, int stage, int difficulty) {
    return std::ranges::any_of(plan.chunks, [&](const PlannedChunk& planned) {
        return planned.stage == stage && planned.weight > 0 &&
               std::abs(planned.chunk.difficulty() - difficulty) <= plan.scenario.variance;
    });
}

void checkCurve(ScenarioReport& report, const RunPlan& plan) {
    for (const CurveGap& gap : curveGaps(plan)) {
        report.add(Severity::Warning, "curve-gap", placeIn(report.scopeOf(gap.stage), "curve"),
                   gapText(plan.scenario, gap));
    }
}

Problems chunksNeverDrawn(const ProjectFolder& folder) {
    const Project& project = folder.project;
    std::set<std::string> drawn;
    std::map<std::string, std::string> outOfReachIn;
    for (const auto& [id, scenario] : project.scenarios) {
        const SharedPlan plan = planRun(project, scenario);
        const std::vector<bool> placed = drawMapOf(*plan).placed;
        std::set<std::string> planned;
        for (std::size_t index = 0; index < placed.size(); ++index) {
            const std::string& chunk = *planned.insert(plan->chunks[index].id).first;
            if (placed[index]) {
                drawn.insert(chunk);
            } else {
                outOfReachIn[chunk] = id;
            }
        }
        // One that the plan leaves out is in error, and is reported for that.
        std::ranges::copy_if(chunksUsedBy(project, scenario), std::inserter(drawn, drawn.end()),
                             [&](const std::string& chunk) { return !planned.contains(chunk); });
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
