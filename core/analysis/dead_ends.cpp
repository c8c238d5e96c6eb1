#include "core/analysis/dead_ends.h"

#include "core/analysis/edges.h"
#include "core/analysis/opening.h"

namespace lanesmith {
namespace {

Columns deadEndsBetween(const Chunk& near, const Chunk& far, const Rules& rules) {
    return deadEndsOf(edgesOf(near, rules).wayOut, edgesOf(far, rules).entrance);
}

/// The nearest tile that leaves no dead end. One of the near chunk's own also mends its other seams.
std::optional<Fix> fixOfDeadEnds(ScenarioReport& report, const PlannedChunk& near, const PlannedChunk& far,
                                 Columns dead) {
    const Rules rules = report.rules();
    Chunk seam{.statedWidth = near.chunk.width(), .lanes = {near.chunk.lanes.back()}};
    seam.lanes.insert(seam.lanes.end(), far.chunk.lanes.begin(), far.chunk.lanes.end());
    for (const auto [row, column] :
         openingsFrom(seam, rules, {0, seam.laneCount() + 1}, 0, std::countr_zero(dead.bits))) {
        const PlannedChunk& owner = row == 0 ? near : far;
        Fix fix =
            fixOf({owner.id, owner.chunk, rules}, {row == 0 ? near.chunk.laneCount() - 1 : row - 1, column});
        const auto mended = [&](const PlannedChunk& planned) -> const Chunk& {
            return &planned == &owner ? *fix.patch.chunks.at(owner.id) : planned.chunk;
        };
        if (deadEndsBetween(mended(near), mended(far), rules).empty()) {
            fix.label += " in " + report.quoted(owner.id);
            return fix;
        }
    }
    return std::nullopt;
}

void reportDeadEnds(ScenarioReport& report, const PlannedChunk& near, const PlannedChunk& far) {
    const Columns dead = deadEndsBetween(near.chunk, far.chunk, report.rules());
    std::vector<std::string> columns;
    dead.forEach([&](int column) { columns.push_back(std::to_string(column)); });
    Problem& problem =
        report.add(Severity::Warning, "dead-end", "",
                   "the player can hop into a dead end on the last row of " + report.quoted(near.id) +
                       ": where " + report.quoted(far.id) + " follows, the only way on from " +
                       (dead.size() == 1 ? "column " : "columns ") + listText(columns) + " is back");
    problem.chunk = near.id;
    problem.lane = near.chunk.laneCount() - 1;
    problem.column = std::countr_zero(dead.bits);
    problem.fix = fixOfDeadEnds(report, near, far, dead);
}

} // namespace

void checkDeadEnds(ScenarioReport& report, const RunPlan& plan) {
    const auto traps = [](const WayOut& near, const Entrance& far) { return !deadEndsOf(near, far).empty(); };
    const auto followers = EdgeIndex(plan).followersThat(traps, drawMapOf(plan), 1);
    std::set<std::string> reported;
    for (std::size_t near = 0; near < followers.size(); ++near) {
        if (!followers[near].empty() && reported.insert(plan.chunks[near].id).second) {
            reportDeadEnds(report, plan.chunks[near], plan.chunks[followers[near].front()]);
        }
    }
}

} // namespace lanesmith
