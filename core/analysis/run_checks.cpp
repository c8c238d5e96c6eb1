#include "core/analysis/run_checks.h"

#include "core/analysis/draw_map.h"
#include "core/analysis/sample.h"
#include "core/run/stream.h"

#include <bit>

namespace lanesmith {
namespace {

constexpr int seamTrials = 8;
constexpr Seed runsTried = 16;

/// The open columns of a grass lane on which the player can walk from any to any. Otherwise none.
Columns walkwayOf(const Lane& lane, int width) {
    const RolledLane rolled = rollLane(lane, width, 0);
    const std::uint64_t open =
        rolled.isStill && rolled.ground == Ground::Land && !hasRolls(lane) ? rolled.footholds.bits : 0;
    const bool unbroken = open != 0 && std::countr_one(open >> std::countr_zero(open)) == std::popcount(open);
    return {unbroken ? open : 0};
}

/// Whether whoever crosses the one chunk stands as free to enter the other as on open grass.
bool isPlainSeam(const Chunk& near, const Chunk& far) {
    const Columns exit = walkwayOf(near.lanes.back(), near.width());
    const Columns entrance = walkwayOf(far.lanes.front(), far.width());
    const Columns all = Columns::upTo(near.width());
    return exit == all || entrance == all || !(exit & entrance).empty();
}

Terrain joinedCopies(const RunPlan& plan, std::initializer_list<std::size_t> chunks, int trial) {
    Terrain terrain(plan.width);
    for (const std::size_t index : chunks) {
        const PlannedChunk& planned = plan.chunks[index];
        const Dice dice = Dice(trial).with(index);
        appendCopy(terrain, plan.scenario, planned.chunk,
                   planned.fairRolls.empty() ? dice.bits()
                                             : planned.fairRolls[dice.bits() % planned.fairRolls.size()]);
    }
    return terrain;
}

void checkSeam(ScenarioReport& report, const RunPlan& plan, std::size_t near, std::size_t far,
               const std::stop_token& stop) {
    int tried = 0;
    int closed = 0;
    for (int trial = 0; trial < seamTrials; ++trial) {
        const auto isOpen = [&](std::initializer_list<std::size_t> chunks) {
            return fairnessOf(joinedCopies(plan, chunks, trial), plan.rules(), {.scroll = false}, Tick(0),
                              stop) != Fairness::Closed;
        };
        // A roll that cannot be crossed by itself says nothing of the seam.
        if (isOpen({near, far})) {
            ++tried;
        } else if (isOpen({near}) && isOpen({far})) {
            ++tried;
            ++closed;
        }
    }
    if (closed == 0) {
        return;
    }
    const PlannedChunk& first = plan.chunks[near];
    const Tally tally{closed, tried};
    Problem& problem = report.add(closed == tried ? Severity::Error : Severity::Warning, "closed-seam", "",
                                  "the player " + tally.howOften() + "finds no way from " +
                                      quotedChunk(report.project(), first.id) + " into " +
                                      quotedChunk(report.project(), plan.chunks[far].id) +
                                      ", although each can be crossed alone (" + tally.of("rolls") + ')');
    problem.chunk = first.id;
    problem.lane = first.chunk.laneCount() - 1;
}

/// A whole course, or the ramp of an endless run and some way beyond it.
Stream stretchToSolve(const SharedPlan& plan, Seed seed) {
    constexpr Row beyond = 100;
    constexpr Row most = 1000;
    const Row rampEnd = plan->scenario.curve.empty() ? 0 : plan->scenario.curve.back().row;
    const Row wanted = std::max(plan->sequenceEnd(), std::min(rampEnd, most)) + beyond;
    Stream stream(plan, seed);
    while (stream.terrain().rows().end < wanted && stream.placeNext()) {
    }
    return stream;
}

/// The first chunk that no route found from the start gets past.
std::optional<PlacedChunk> endOfTheRoad(const Stream& stream, const std::stop_token& stop) {
    const Rules& rules = stream.plan()->rules();
    const Player player = startPlayer({}, stream.terrain().width(), rules);
    const auto getsPast = [&](const PlacedChunk& placed) {
        Terrain upToIt(stream.terrain().width(), stream.terrain().rows().begin);
        upToIt.reserve(placed.rows.end);
        while (upToIt.rows().end < placed.rows.end) {
            upToIt.append(stream.terrain()[upToIt.rows().end]);
        }
        return routeFrom(player, placed.rows.end, upToIt, rules, stop).has_value();
    };
    const std::span<const PlacedChunk> chunks = stream.chunks();
    if (chunks.empty() || getsPast(chunks.back())) {
        return std::nullopt;
    }
    return *std::ranges::partition_point(chunks.begin(), chunks.end() - 1, getsPast);
}

} // namespace

void checkSeams(ScenarioReport& report, const RunPlan& plan, const std::stop_token& stop) {
    std::set<std::pair<std::size_t, std::size_t>> seams;
    for (const Meeting& meeting : drawMapOf(plan).meetings) {
        for (const std::size_t near : meeting.before) {
            for (const std::size_t far : meeting.after) {
                if (meeting.joins(near, far) && !stop.stop_requested() && seams.emplace(near, far).second &&
                    (!plan.rules().sideHops ||
                     !isPlainSeam(plan.chunks[near].chunk, plan.chunks[far].chunk))) {
                    checkSeam(report, plan, near, far, stop);
                }
            }
        }
    }
}

void checkRuns(ScenarioReport& report, const SharedPlan& plan, const std::stop_token& stop) {
    std::vector<std::pair<Seed, PlacedChunk>> lost;
    for (Seed seed = 0; seed < runsTried && !stop.stop_requested(); ++seed) {
        if (const std::optional<PlacedChunk> end = endOfTheRoad(stretchToSolve(plan, seed), stop)) {
            lost.emplace_back(seed, *end);
        }
    }
    if (lost.empty()) {
        return;
    }
    const auto& [seed, end] =
        *std::ranges::min_element(lost, {}, [](const auto& run) { return run.second.rows.begin; });
    const Tally tally{std::ssize(lost), runsTried};
    Problem& problem = report.add(
        lost.size() == runsTried ? Severity::Error : Severity::Warning, "closed-run", "",
        "the player " + tally.howOften() + "gets stuck: no route was found past " +
            quotedChunk(report.project(), end.source->id) + " at row " + std::to_string(end.rows.begin) +
            " with seed " + std::to_string(seed) + " (" + tally.of("runs") + ')');
    problem.seed = seed;
    if (!plan->scenario.vetsRolls()) {
        Scenario mended = plan->scenario;
        mended.fair = FairMode::Sampled;
        report.offer("Turn on fair mode", std::move(mended));
    }
}

} // namespace lanesmith
