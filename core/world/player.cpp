#include "core/world/player.h"

#include "core/world/traffic.h"

namespace lanesmith {
namespace {

bool onField(const RolledLane& lane, Distance x) {
    return Extent{Distance(0), lane.width}.contains(x);
}

/// Where a hop that ends at `x` puts the player, or nothing if that is in the water.
std::optional<Distance> footing(const RolledLane& lane, Distance x, Tick tick) {
    if (lane.kind == LaneKind::River) {
        const std::optional<Mover> log = moverAt(lane, pointAt(x), tick);
        if (!log) {
            return std::nullopt;
        }
        const Distance leftEnd = extentAt(lane, *log, tick).begin;
        return leftEnd + columnCentre(columnAt(x - leftEnd));
    }
    if (lane.kind == LaneKind::Pond && !lane.pads.contains(columnAt(x))) {
        return std::nullopt;
    }
    return columnCentre(columnAt(x));
}

bool tryHop(Player& player, const Terrain& terrain, const Rules& rules, Hop hop) {
    const Row row = player.row + rowsMoved(hop);
    const Distance x = player.x + oneTile * columnsMoved(hop);
    const RolledLane& lane = terrain[row];
    if (player.tick < player.nextHop || row < player.startRow || !onField(lane, x) ||
        lane.blocked.contains(columnAt(x))) {
        return false;
    }

    const std::optional<Distance> landing = footing(lane, x, player.tick);
    player.row = row;
    player.x = landing.value_or(x);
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

std::optional<Death> deathOn(const RolledLane& lane, const Player& player, const Rules& rules) {
    if (!onField(lane, player.x)) {
        return Death::CarriedAway;
    }
    if (!hasVehicles(lane.kind) || !moverAt(lane, bodyAt(player.x, rules), player.tick)) {
        return std::nullopt;
    }
    if (lane.kind == LaneKind::Rail) {
        return Death::Train;
    }
    return lane.kind == LaneKind::Police ? Death::Police : Death::Car;
}

} // namespace

Player startPlayer(const Start& start, int width, const Rules& rules) {
    return {.tick = start.tick - oneTick,
            .row = start.row,
            .x = columnCentre(start.column.value_or(width / 2)),
            .nextHop = start.tick,
            .startRow = start.row,
            .furthestRow = start.row,
            .line = {start.scroll, oneTile * start.row - rules.scrollStart}};
}

StepEvents step(Player& player, const Terrain& terrain, const Rules& rules, std::optional<Hop> hop) {
    StepEvents events;
    if (player.death) {
        return events;
    }

    player.tick += oneTick;
    player.x += terrain[player.row].drift();

    if (hop) {
        events.hopped = tryHop(player, terrain, rules, *hop);
        events.refused = !events.hopped;
    }
    events.scored = player.row > player.furthestRow;
    player.furthestRow = std::max(player.furthestRow, player.row);

    if (!player.death) {
        player.death = deathOn(terrain[player.row], player, rules);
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
