#include "core/study/excerpt.h"

#include "core/run/play.h"

namespace lanesmith {
namespace {

/// Each beginning that is tried is played through.
constexpr std::size_t mostHops = 256;

/// From the one before the chunk, unless the player was put into it. They are in it at the last.
std::span<const Footprint> wayThrough(RowSpan rows, std::span<const Footprint> track) {
    std::size_t first = track.size() - 1;
    while (first > 0 && track[first].row >= rows.begin && !track[first].restarts &&
           track.size() - first < mostHops) {
        --first;
    }
    return track.subspan(first);
}

bool endsAlike(const Player& alone, const Player& inRun, RowSpan rows) {
    return alone.tick == inRun.tick && alone.row + rows.begin == inRun.row &&
           (!rows.contains(inRun.row) || (alone.x == inRun.x && alone.death == inRun.death));
}

} // namespace

std::optional<Excerpt> excerptOf(const SharedPlan& plan, const Attempt& attempt, Tick tick) {
    Play play(plan, attempt);
    play.advanceTo({std::min(tick, attempt.outcome.tick)});
    const PlacedChunk* found = play.run().stream().chunkAt(play.player().row);
    if (found == nullptr) {
        return std::nullopt;
    }
    const PlacedChunk placed = *found;
    const std::size_t printsSoFar = play.recorder().track().size();
    while (!play.isOver() && !play.player().death && placed.rows.contains(play.player().row)) {
        play.advanceTo({play.now().tick + oneTick});
    }

    Excerpt excerpt{placed.source, {.seed = placed.rollSeed}};
    Player end = play.player();
    if (placed.rows.contains(end.row) && (end.death == Death::LeftBehind || end.death == Death::OutOfTime)) {
        excerpt.unseen = std::exchange(end.death, std::nullopt);
    }
    const SharedPlan alone =
        planChunkAsServed(plan->settings, placed.source->chunk, plan->recipe(placed.source->stage));
    const std::span way = wayThrough(placed.rows, std::span(play.recorder().track()).first(printsSoFar));
    for (std::size_t index = 0; index < way.size(); ++index) {
        const Footprint& print = way[index];
        // Whatever bore them before the chunk is grass now, so they wait where they will land.
        const Distance x = way[print.row < placed.rows.begin ? index + 1 : index].x;
        if (print.row >= placed.rows.end || columnAt(x) < 0 || columnAt(x) >= plan->width) {
            continue;
        }
        Attempt& part = excerpt.attempt;
        part.start = {print.tick + oneTick, std::max<Row>(print.row - placed.rows.begin, -1), columnAt(x),
                      ScrollLine::State::Removed};
        part.hops.assign(std::ranges::upper_bound(attempt.hops, print.tick, {}, &TimedHop::tick),
                         std::ranges::upper_bound(attempt.hops, end.tick, {}, &TimedHop::tick));
        part.outcome.tick = end.tick;
        const Run run = playAttempt(alone, part);
        if (endsAlike(run.player(), end, placed.rows)) {
            part.outcome = outcomeOf(run);
            return excerpt;
        }
    }
    return std::nullopt;
}

} // namespace lanesmith
