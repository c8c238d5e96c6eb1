#pragma once

#include "core/model/chunk.h"
#include "core/world/rolled_lane.h"

namespace lanesmith {

/// A window of rolled rows: one chunk in the editor, or the chunks around the player in a run.
/// Every row outside the window is open grass.
class Terrain {
public:
    explicit Terrain(int width = defaultWidth, Row firstRow = 0);

    [[nodiscard]] int width() const { return m_width; }
    [[nodiscard]] RowSpan rows() const { return m_rows; }
    [[nodiscard]] const RolledLane& operator[](Row row) const {
        return m_rows.contains(row) ? m_ring[slotOf(row, m_ring.size())] : m_openGrass;
    }

    /// Makes room, so that no `append` allocates while the window holds at most this many rows.
    void reserve(std::size_t rowCount);
    void append(const RolledLane& lane);
    void dropRowsBefore(Row row);
    /// Empties the window, and has the next lane be this row.
    void skipTo(Row row) { m_rows = {row, row}; }

private:
    /// The ring's size is a power of two.
    static std::size_t slotOf(Row row, std::size_t size) {
        return static_cast<std::size_t>(row) & (size - 1);
    }

    int m_width;
    RowSpan m_rows;
    RolledLane m_openGrass;
    std::vector<RolledLane> m_ring;
};

/// One copy of a chunk alone, with lane 0 as row 0.
[[nodiscard]] Terrain rollChunk(const Chunk& chunk, Seed seed);

} // namespace lanesmith
