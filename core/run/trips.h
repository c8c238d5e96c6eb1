#pragma once

#include "core/model/level.h"
#include "core/run/hedge.h"
#include "core/world/player.h"

namespace lanesmith {

/// How far a player has got with a level: lives, slots and the clock. A trip ends in a goal or a death, and
/// after a pause the next begins. See docs/levels.md.
class Trips {
public:
    static constexpr Tick pauseAfterGoal{150};
    static constexpr Tick pauseAfterDeath{300};

    /// It refers to the plan, which must be of a level. `first` is where the level itself starts.
    Trips(const RunPlan& plan, const Start& first, const Player& player);

    /// Whether the hedge lets a hop end there.
    [[nodiscard]] bool admits(Row row, int column) const {
        return row != m_hedge.row || m_hedge.goals.empty() || open().contains(column);
    }
    void noteSafeTile(const Player& player);
    void noteCheckpoint();
    /// Fills the slot that the player is in, if they are in one.
    bool arrive(const Player& player);
    void loseLife(const Player& player);
    void gainLife() { ++m_lives; }
    /// Ends the pause, and gives the player of the next trip.
    [[nodiscard]] Player restart(const Player& player, const Rules& rules);

    [[nodiscard]] int lives() const { return m_lives; }
    [[nodiscard]] Columns filled() const { return m_filled; }
    [[nodiscard]] Columns open() const { return m_hedge.goals - m_filled; }
    /// The tick at which the last trip ended, until the next begins.
    [[nodiscard]] std::optional<Tick> endedAt() const { return m_endedAt; }
    /// The last tick of that pause.
    [[nodiscard]] Tick pauseEnd() const { return m_pauseEnd; }
    /// Nothing without a limit. It stands still in a pause.
    [[nodiscard]] std::optional<Tick> timeLeftAt(Tick now) const;
    [[nodiscard]] std::uint64_t hash() const;

private:
    const Level* m_level;
    Hedge m_hedge;
    Start m_first;
    Start m_safeTile;
    Start m_next; ///< Where a trip would begin now.
    int m_lives;
    Columns m_filled;
    Tick m_began;
    std::optional<Tick> m_endedAt;
    Tick m_pauseEnd;
};

} // namespace lanesmith
