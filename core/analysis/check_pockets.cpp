#include "core/analysis/opening.h"
#include "core/solve/moves.h"
#include "core/solve/walls.h"

#include <bit>

namespace lanesmith {
namespace {

/// `pocket` holds its columns in each row from `mouth` on.
Problem pocketProblem(const CheckedChunk& checked, int mouth, int column,
                      const std::vector<Columns>& pocket) {
    const auto depth = std::ranges::find_if(pocket, &Columns::empty) - pocket.begin();
    const bool ontoLog = mouth > 0 && checked.chunk.lanes[mouth - 1].kind() == LaneKind::River;
    const std::string wayOut = depth == 1 ? "a hop back" : std::to_string(depth) + " hops back";

    // One hop back costs the player little, unless their log has floated off.
    Problem problem =
        checked.problem("pocket", depth == 1 && !ontoLog ? Severity::Hint : Severity::Warning, mouth,
                        "the player can hop into a dead end: the only way out of column " +
                            std::to_string(column) + " is " + wayOut + (ontoLog ? ", onto a log" : ""));
    problem.column = column;
    problem.fix = fixByOpening(checked, {mouth, checked.chunk.laneCount() + 1}, mouth, column);
    return problem;
}

} // namespace

/// A pocket can be entered from the row before it, and leads nowhere but back.
Problems checkPockets(const CheckedChunk& checked, const Sample& /*sample*/) {
    const Terrain terrain = mostOpenRollOf(checked.chunk);
    const int farSide = checked.chunk.laneCount();
    const auto onwardFrom = [&](Row row) {
        return regionAround(terrain, checked.rules, {row, farSide + 1}, farSide,
                            Columns::upTo(terrain.width()))
            .front();
    };

    Problems problems;
    Columns behind = onwardFrom(-1);
    if (behind.empty()) {
        return problems; // A wall is another check's business.
    }
    for (int mouth = 0; mouth < farSide; ++mouth) {
        const Columns onward = onwardFrom(mouth);
        for (Columns ways = (behind & terrain[mouth].footholds) - onward; !ways.empty();) {
            const int column = std::countr_zero(ways.bits);
            const auto pocket =
                regionAround(terrain, checked.rules, {mouth, farSide}, mouth, {std::uint64_t{1} << column});
            problems.push_back(pocketProblem(checked, mouth, column, pocket));
            ways = ways - pocket.front();
        }
        behind = onward;
    }
    return problems;
}

} // namespace lanesmith
