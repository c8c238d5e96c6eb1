#pragma once

#include "core/model/units.h"

#include <cstdint>

namespace lanesmith {

/// The world of a proven scenario repeats after this long, which leaves only so many ticks to prove.
inline constexpr Tick worldLoop{180'000};

/// How something with a period keeps to the world's loop. It goes by a clock of its own, which runs for as
/// many whole periods as fit, and stands still for the rest. Both clocks agree from one idle to the next.
class LoopFit {
public:
    /// For a world that does not loop.
    constexpr LoopFit() = default;
    /// Its clock stands at `idleAt`. A period that is longer than the loop does not fit at all.
    constexpr LoopFit(Tick period, Tick idleAt)
        : m_lap(static_cast<std::int32_t>((worldLoop - floorMod(worldLoop, period)).count())),
          m_idleAt(static_cast<std::int32_t>(idleAt.count())) {}

    /// It idles at the last tick with this phase that is a minute before tick 0, so that a run begins as if
    /// there were no loop.
    static constexpr LoopFit atPhase(Tick period, Tick phase) {
        constexpr Tick latest{-60 * ticksPerSecond};
        return period > worldLoop ? LoopFit() : LoopFit(period, latest - floorMod(latest - phase, period));
    }

    [[nodiscard]] constexpr Tick idleAt() const { return Tick(m_idleAt); }
    [[nodiscard]] constexpr Tick idle() const { return m_lap == 0 ? Tick(0) : worldLoop - Tick(m_lap); }

    /// What its clock shows at a tick of the world.
    [[nodiscard]] constexpr Tick ownAt(Tick tick) const {
        if (m_lap == 0) {
            return tick;
        }
        const std::int64_t laps = lapsAt(tick, worldLoop);
        return std::min(tick - worldLoop * laps, idleAt() + Tick(m_lap)) + Tick(m_lap) * laps;
    }

    /// The first tick of the world at which its clock shows `own`.
    [[nodiscard]] constexpr Tick worldAt(Tick own) const {
        return m_lap == 0 ? own : own + idle() * lapsAt(own, Tick(m_lap));
    }

    /// The first that its clock comes to at `tick` or later.
    [[nodiscard]] constexpr Tick ownFrom(Tick tick) const { return ownAt(tick - oneTick) + oneTick; }

    /// The same for all ticks that are whole loops apart.
    [[nodiscard]] constexpr Tick folded(Tick tick) const {
        return m_lap == 0 ? tick : tick - worldLoop * lapsAt(tick, worldLoop);
    }

    bool operator==(const LoopFit&) const = default;

private:
    [[nodiscard]] constexpr std::int64_t lapsAt(Tick tick, Tick lap) const {
        const Tick since = tick - idleAt() - oneTick;
        // Nearly all that a proof asks is within the first, which saves dividing.
        return TickSpan{Tick(0), lap}.contains(since) ? 0 : floorDiv(since.count(), lap.count());
    }

    // Narrow, since every object of every lane has one.
    std::int32_t m_lap = 0; ///< The whole periods of one loop.
    std::int32_t m_idleAt = 0;
};

} // namespace lanesmith
