#include "core/run/trips.h"

#include "core/world/dice.h"

namespace lanesmith {

Trips::Trips(const RunPlan& plan, const Start& first, const Player& player)
    : m_level(plan.scenario.asLevel()), m_hedge(plan), m_first(first), m_safeTile(first), m_next(first),
      m_lives(m_level->lives), m_began(player.tick + oneTick) {}

void Trips::noteSafeTile(const Player& player) {
    m_safeTile.row = player.row;
    m_safeTile.column = columnAt(player.x);
    m_next = m_level->restart == Restart::SafeTile ? m_safeTile : m_next;
}

void Trips::noteCheckpoint() {
    m_next = m_level->restart == Restart::Checkpoint ? m_safeTile : m_next;
}

bool Trips::arrive(const Player& player) {
    if (player.row != m_hedge.row || m_hedge.goals.empty()) {
        return false;
    }
    m_filled.set(columnAt(player.x), true);
    m_next = m_first;
    m_endedAt = player.tick;
    m_pauseEnd = player.tick + pauseAfterGoal;
    return true;
}

void Trips::loseLife(const Player& player) {
    --m_lives;
    m_endedAt = player.tick;
    m_pauseEnd = player.tick + pauseAfterDeath;
}

Player Trips::restart(const Player& player, const Rules& rules) {
    m_began = m_next.tick = player.tick + oneTick;
    m_safeTile = m_next;
    m_endedAt.reset();
    Player next = startPlayer(m_next, m_hedge.width, rules);
    // Whoever is put back in a pocket must be able to back out of it.
    next.startRow = m_first.row;
    return next;
}

std::optional<Tick> Trips::timeLeftAt(Tick now) const {
    if (!m_level->timeLimit) {
        return std::nullopt;
    }
    return std::min(m_began + *m_level->timeLimit - m_endedAt.value_or(now), *m_level->timeLimit);
}

std::uint64_t Trips::hash() const {
    return Dice(m_lives)
        .with(m_filled.bits)
        .with(m_began.count())
        .with(m_pauseEnd.count())
        .with(m_next.row)
        .with(m_next.column.value_or(-1))
        .bits();
}

} // namespace lanesmith
