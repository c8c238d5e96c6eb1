#include "app/playfield/track.h"

namespace lanesmith {
namespace {

Landing landingOf(const Player& player, const Terrain& terrain) {
    const RolledLane& lane = terrain[player.row];
    const Distance drift = player.death == Death::Water ? Distance(0) : lane.drift();
    return {player.tick, player.row, player.x, drift, player.facing, lane.kind};
}

} // namespace

Track::Track(const Player& start, const Terrain& terrain) : landings{landingOf(start, terrain)} {}

void Track::follow(const Player& player, const Terrain& terrain, StepEvents events) {
    if (events.hopped) {
        landings.push_back(landingOf(player, terrain));
    }
    if (events.died) {
        death = player.death;
        diedAt = player.tick;
        const RolledLane& lane = terrain[player.row];
        fatalFlow = lane.direction == Direction::Right ? lane.slowest : -lane.slowest;
    }
}

std::size_t Track::landingAt(Tick tick) const {
    const auto next = std::ranges::upper_bound(landings, tick, {}, &Landing::tick);
    return std::max<std::ptrdiff_t>(next - landings.begin() - 1, 0);
}

Track trackOf(Player start, const Terrain& terrain, const Rules& rules, const Route& route) {
    Track track(start, terrain);
    for (const auto& [tick, hop] : route) {
        while (!start.death && start.tick < tick) {
            const bool due = start.tick + oneTick == tick;
            const StepEvents events = step(start, terrain, rules, due ? std::optional(hop) : std::nullopt);
            track.follow(start, terrain, events);
        }
    }
    return track;
}

} // namespace lanesmith
