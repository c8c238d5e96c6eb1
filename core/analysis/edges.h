#pragma once

#include "core/analysis/draw_map.h"

#include <functional>

// What the first and the last row of a chunk offer its neighbours, by trees, rocks and open ponds alone. It
// is that of the most open roll, so what is walled off here is so with any seed.

namespace lanesmith {

/// A chunk's first row.
struct Entrance {
    Columns onward;             ///< The tiles from which the chunk can be crossed without leaving it.
    std::vector<Columns> blind; ///< The others, grouped by which lead to which within the chunk.
};

/// A chunk's last row.
struct WayOut {
    Columns reached;             ///< From the open grass before the chunk.
    std::vector<Columns> linked; ///< All tiles, grouped by which lead to which within the chunk.
    std::vector<Columns> runs;   ///< The same, within the row.
};

struct Edges {
    Entrance entrance;
    WayOut wayOut;
};

/// The chunk must have a lane.
[[nodiscard]] Edges edgesOf(const Chunk& chunk, const Rules& rules);

/// Whether each of the two chunks has a way through, and together they have none.
[[nodiscard]] bool isWalled(const WayOut& near, const Entrance& far);

/// The tiles of the near chunk's last row from which the only way on is back. None if there is no way on at
/// all.
[[nodiscard]] Columns deadEndsOf(const WayOut& near, const Entrance& far);

/// The edges of a plan's chunks. Those that are alike are compared once for all.
class EdgeIndex {
public:
    using Test = std::function<bool(const WayOut&, const Entrance&)>;

    explicit EdgeIndex(const RunPlan& plan);

    /// For each chunk, up to `most` that can follow it and with which it passes `test`.
    [[nodiscard]] std::vector<std::vector<std::size_t>> followersThat(const Test& test, const DrawMap& map,
                                                                      std::size_t most) const;

private:
    std::vector<Edges> m_edges;
    // For each chunk, the first whose edge is the same.
    std::vector<std::size_t> m_likeEntrance;
    std::vector<std::size_t> m_likeWayOut;
};

} // namespace lanesmith
