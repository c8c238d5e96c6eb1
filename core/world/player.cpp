#include "core/world/player.h"

#include "core/world/place.h"

namespace lanesmith {
namespace {

bool tryHop(Player& player, const Terrain& terrain, const Rules& rules, Hop hop) {
    if (refusalOf(hop, player, terrain, rules)) {
        return false;
    }
    const Row row = player.row + rowsMoved(hop);
    const Distance x = player.x + oneTile * columnsMoved(hop);
    const RolledLane& lane = terrain[row];
    const std::optional<Seat> landing = seatAt(lane, x, player.tick);
    player.row = row;
    player.x = landing ? Glide{landing->centre, lane.drift}.at(player.tick) : x;
    player.facing = hop;
    player.nextHop = player.tick + rules.hopCooldown;
    if (!landing) {
        player.death = Death::Water;
    }
    if (player.line.state == ScrollLine::State::Waiting) {
        player.line.state = ScrollLine::State::Moving;
    }
    return true;
}

} // namespace

Player startPlayer(const Start& start, int width, const Rules& rules) {
    return {.tick = start.tick - oneTick,
            .row = start.row,
            .x = columnCentre(start.column.value_or(rules.startColumnOf(width))),
            .nextHop = start.tick,
            .startRow = start.row,
            .furthestRow = start.row,
            .line = {start.scroll, oneTile * start.row - rules.scrollStart}};
}

std::optional<HopRefusal> refusalOf(Hop hop, const Player& player, const Terrain& terrain,
                                    const Rules& rules) {
    const Row row = player.row + rowsMoved(hop);
    const Distance x = player.x + oneTile * columnsMoved(hop);
    const RolledLane& lane = terrain[row];
    if (player.tick < player.nextHop) {
        return HopRefusal::TooSoon;
    }
    if (row < player.startRow || (row == player.row && !rules.sideHops) ||
        !Extent{Distance(0), lane.width}.contains(x)) {
        return HopRefusal::OutOfReach;
    }
    return isBlocked(lane, columnAt(x), player.tick) ? std::optional(HopRefusal::Blocked) : std::nullopt;
}

StepEvents step(Player& player, const Terrain& terrain, const Rules& rules, std::optional<Hop> hop) {
    StepEvents events;
    if (player.death) {
        return events;
    }

    player.tick += oneTick;
    player.x += terrain[player.row].drift;

    if (hop) {
        events.hopped = tryHop(player, terrain, rules, *hop);
        events.refused = !events.hopped;
    }
    events.scored = player.row > player.furthestRow;
    player.furthestRow = std::max(player.furthestRow, player.row);

    const RolledLane& lane = terrain[player.row];
    if (const auto fate = player.death || lane.isStill
                              ? std::nullopt
                              : fateAt(lane, player.x, reachOf(rules), player.tick)) {
        player.death = fate->death;
        player.killer = fate->cause;
    }
    player.line.advance(player.row, rules);
    if (!player.death && player.line.hasPassed(player.row)) {
        player.death = Death::LeftBehind;
    }
    events.died = player.death.has_value();
    return events;
}

std::uint64_t stateHash(const Player& player) {
    return Dice(player.tick.count())
        .with(player.row)
        .with(player.x.count())
        .with(player.facing)
        .with(player.nextHop.count())
        .with(player.furthestRow)
        .with(player.line.state)
        .with(player.line.position.count())
        .with(player.death ? static_cast<int>(*player.death) : -1)
        .bits();
}

} // namespace lanesmith
