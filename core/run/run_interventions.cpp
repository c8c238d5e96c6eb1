#include "core/run/run.h"
#include "core/world/place.h"

#include <utility>

namespace lanesmith {
namespace {

/// A safe tile that is further back than this would cost a revived player more than it gave.
constexpr Row mostRowsRevivedBack = 32;
constexpr Tick shieldWhereNoTileIsSafe{2 * ticksPerSecond};
/// A log's pickup that is further out could come by again after it has been forgotten.
constexpr int mostColumnsOutside = limits::maxWidth / 2;

/// Where a player who is put in a column stands. Nothing if it is blocked, or open water.
std::optional<Distance> standingPlaceIn(const RolledLane& lane, int column, Tick tick) {
    const std::optional<Seat> seat = seatAt(lane, columnCentre(column), tick);
    if (!seat || isBlocked(lane, column, tick)) {
        return std::nullopt;
    }
    return Glide{seat->centre, lane.drift}.at(tick);
}

} // namespace

bool Run::intervene(const Intervention& intervention) {
    const auto& [kind, tick, amount, row, column, pickup] = intervention;
    const bool relocates = kind == Intervention::Kind::Revive || kind == Intervention::Kind::Move;
    const bool isDue =
        kind == Intervention::Kind::Revive
            ? death() && tick >= m_player.tick
            : tick == m_player.tick && !isOver() && (!isBetweenTrips() || kind == Intervention::Kind::End);
    m_events.clear();
    if (!isDue || (relocates && m_relocations == limits::maxRelocations) || !make(intervention)) {
        return false;
    }
    m_relocations += static_cast<int>(relocates);
    m_interventionHash = m_interventionHash.value_or(Dice(0))
                             .with(kind)
                             .with(tick.count())
                             .with(amount)
                             .with(row)
                             .with(column)
                             .with(pickup);
    return true;
}

bool Run::make(const Intervention& intervention) {
    switch (intervention.kind) {
    case Intervention::Kind::Revive:
        revive(intervention.tick);
        break;
    case Intervention::Kind::Shield:
        m_shieldEnd = m_player.tick + Tick(intervention.amount) + oneTick;
        break;
    case Intervention::Kind::Move:
        return moveTo(intervention.row, intervention.column);
    case Intervention::Kind::End:
        m_ended = true;
        break;
    case Intervention::Kind::Collect:
        return collectAfar(intervention);
    case Intervention::Kind::AddScore:
        m_addedScore = std::max(m_addedScore + intervention.amount, -rowsGained());
        break;
    }
    return true;
}

void Run::revive(Tick tick) {
    m_player.tick = tick;
    if (m_trips) {
        m_trips->gainLife();
        beginNextTrip();
    } else {
        Start start = m_safeTile;
        if (std::abs(m_player.row - start.row) > mostRowsRevivedBack) {
            start = {.row = m_player.row, .column = std::clamp(columnAt(m_player.x), 0, plan().width - 1)};
            m_shieldEnd = tick + shieldWhereNoTileIsSafe + oneTick;
        }
        start.tick = tick + oneTick;
        start.scroll = m_player.line.state == ScrollLine::State::Removed ? ScrollLine::State::Removed
                                                                         : ScrollLine::State::Waiting;
        Player revived = startPlayer(start, plan().width, plan().rules());
        revived.startRow = m_player.startRow;
        revived.furthestRow = m_player.furthestRow;
        m_player = revived;
    }
    report(RunEvent::Kind::Revived);
    followAfar();
}

bool Run::moveTo(Row row, int column) {
    const Row last = plan().scenario.isFinite() ? plan().sequenceEnd() : limits::maxMovedRow;
    if (row < m_player.startRow || row > std::max(last, m_player.row) ||
        std::abs(row - m_player.row) > limits::maxRowsMoved || m_player.line.hasPassed(row) || column < 0 ||
        column >= plan().width || (m_trips && !m_trips->admits(row, column))) {
        return false;
    }
    std::optional<Stream> scout;
    if (!terrain().rows().contains(row)) {
        scout.emplace(m_stream).seek(row);
    }
    const auto x = standingPlaceIn((scout ? scout->terrain() : terrain())[row], column, m_player.tick);
    if (!x) {
        return false;
    }
    m_player.row = row;
    m_player.x = *x;
    m_player.furthestRow = std::max(m_player.furthestRow, row);
    if (m_player.line.state != ScrollLine::State::Moving) {
        m_player.line.position = oneTile * row - plan().rules().scrollStart;
    }
    report(RunEvent::Kind::Moved);
    followAfar();
    land();
    return true;
}

bool Run::collectAfar(const Intervention& intervention) {
    const auto& [kind, tick, amount, row, column, pickup] = intervention;
    if (column < -mostColumnsOutside || column >= plan().width + mostColumnsOutside) {
        return false;
    }
    m_stream.collectSpawns({row, row + 1}, tileOf(column), tick, m_underfoot);
    const auto found = std::ranges::find(m_underfoot, pickup, &WorldObject::id);
    const bool isThere = found != m_underfoot.end() && isPickup(found->kind) && !isTaken(*found);
    if (isThere) {
        take(*found);
        checkFinish();
    }
    m_underfoot.clear();
    return isThere;
}

/// Undoes the death of this tick. In the first tick without the shield, open water no longer bears.
void Run::applyShield() {
    const RolledLane& lane = terrain()[m_player.row];
    if (m_player.tick == m_shieldEnd) {
        if (!m_player.death && !seatAt(lane, m_player.x, m_player.tick)) {
            m_player.death = Death::Water;
        }
        return;
    }
    if (!m_player.death) {
        return;
    }
    if (!Extent{Distance(0), lane.width}.contains(m_player.x)) {
        m_player.x = std::clamp(m_player.x - lane.drift, Distance(0), lane.width - Distance(1));
    }
    if (m_player.line.hasPassed(m_player.row)) {
        m_player.line.position = oneTile * m_player.row;
    }
    if (std::exchange(m_lastShielded, m_player.tick) != m_player.tick - oneTick) {
        reportDeath(RunEvent::Kind::Shielded);
    }
    m_player.death.reset();
    m_player.killer.reset();
}

} // namespace lanesmith
