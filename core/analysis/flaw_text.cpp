#include "core/analysis/flaw_text.h"

#include "core/analysis/obstacle_text.h"
#include "core/analysis/vetting.h"
#include "core/analysis/wording.h"
#include "core/model/decimal.h"

namespace lanesmith {
namespace {

std::string gateText(Columns gate) {
    std::vector<std::string> runs;
    gate.forEachRun([&](Span<int> run) {
        runs.push_back(std::to_string(run.begin) +
                       (run.size() > 1 ? " to " + std::to_string(run.end - 1) : ""));
    });
    return (gate.size() > 1 ? "columns " : "column ") + listText(runs);
}

std::string unservedText(const Flaw& flaw, const RollProver& prover) {
    const Terrain terrain = prover.terrainOf(flaw.seed);
    const Passage passage = prover.passageOf(terrain);
    const bool isOpenEnded = prover.ends().gate == Columns::upTo(terrain.width());
    const std::string way =
        "from its rest row to the next" + (isOpenEnded ? "" : ", in " + gateText(prover.ends().gate));
    if (const Tick slack = slackAt(passage, {flaw.tick, flaw.column}); slack >= Tick(0)) {
        return "the best route " + way + (isOpenEnded ? "" : ",") + " has a window of " +
               std::to_string(windowMs(slack)) + " ms, and should have " +
               std::to_string(minWindowOf(prover.scenario(), prover.rules())) + " ms";
    }
    const Solution solution =
        solveFrom(passage.courseFrom(flaw.tick, flaw.column).start, passage.goal, terrain, prover.rules());
    if (solution.obstacle) {
        std::string why = obstacleText(*solution.obstacle, prover.chunk());
        why.pop_back();
        return "no route leads " + way + ". " + why;
    }
    return "every route " + way + (isOpenEnded ? "" : ",") +
           " is too slow to win back the lead over the scroll line";
}

} // namespace

std::string checkOf(Flaw::Kind kind) {
    constexpr std::array names{"rule-fault", "scroll-rules", "rest-row", "gate",
                               "gate",       "loop",         "loop",     "unproven-roll"};
    return names.at(static_cast<std::size_t>(kind));
}

std::string flawText(const Flaw& flaw, const RollProver& prover) {
    const std::string lane = "lane " + std::to_string(flaw.lane);
    const Rules& rules = prover.rules();
    const Terrain terrain = prover.terrainOf(flaw.seed);
    switch (flaw.kind) {
    case Flaw::Kind::RuleFault:
        return "the scenario's rules make its " + lane + " unplayable";
    case Flaw::Kind::NoPace:
        return "no crossing is sure to win back the lead of scroll_start (" +
               thousandthsText(inMilliTiles(rules.scrollStart)) + " rows), since scroll_max_lead (" +
               thousandthsText(inMilliTiles(rules.scrollMaxLead)) +
               ") leaves too little beyond it for a hop's cooldown and window";
    case Flaw::Kind::NoRestRow:
        return "its first lane is no rest row, which is land on which nothing kills";
    case Flaw::Kind::NoGate:
        return "the gate after it is empty, since no column is open in every rest row that can follow";
    case Flaw::Kind::ShutEntrance:
        return "its rest row blocks column " + std::to_string(flaw.column) + " of the gate before it";
    case Flaw::Kind::LongPeriod:
        return "its " + lane + " has a period of " +
               std::to_string(terrain[flaw.lane].layer(flaw.part.layer).period.count()) +
               " ticks, which does not fit the loop of " + std::to_string(worldLoop.count());
    case Flaw::Kind::BeltSpeed:
        return "the belt in its " + lane + " does not fit the loop, since its speed of " +
               thousandthsText(terrain[flaw.lane].own.slowest.count()) + " is no multiple of 0.005";
    case Flaw::Kind::Unserved:
        break;
    }
    return unservedText(flaw, prover);
}

std::string witnessText(const Flaw& flaw) {
    return "seed " + std::to_string(flaw.seed) + ", tick " + std::to_string(flaw.tick.count()) + ", column " +
           std::to_string(flaw.column);
}

} // namespace lanesmith
