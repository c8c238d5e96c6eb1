#pragma once

#include "core/proof/cover.h"

namespace lanesmith {

/// The true slack at every entry of one copy of a chunk, over one loop.
struct WindowMap {
    static constexpr Tick cell{ticksPerSecond};
    static constexpr auto cellCount = static_cast<int>(worldLoop.count() / cell.count());

    std::vector<Tick> levels; ///< Rising slacks, from 0. That of the minimum window is among them.
    /// For each column and cell, how many of the levels every tick of the cell reaches. Empty for a column
    /// that was not asked for.
    std::vector<std::vector<std::uint8_t>> reached;
    Narrowest worst;
    Narrowest worstWithWaiting; ///< For a player who waits for as long as the scroll line allows.

    [[nodiscard]] static TickSpan ticksOf(int index) { return {cell * index, cell * (index + 1)}; }
};

/// All of them, unless the player cannot hop aside.
[[nodiscard]] Columns entryColumnsOf(const Terrain& terrain, const Rules& rules);

/// Of some columns, worked out on all cores. The lanes must be free of faults. Nothing if stopped.
[[nodiscard]] std::optional<WindowMap> windowMapOf(const Terrain& terrain, const Rules& rules,
                                                   Columns columns, const std::stop_token& stop = {});

/// The entry of one cell that has the narrowest window.
[[nodiscard]] Narrowest narrowestIn(const Terrain& terrain, const Rules& rules, int column, int cell,
                                    const std::stop_token& stop = {});

} // namespace lanesmith
