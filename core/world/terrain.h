#pragma once

#include "core/model/chunk.h"
#include "core/world/rolling.h"

namespace lanesmith {

/// A window of rolled rows: one chunk in the editor, or the chunks around the player in a run.
/// Every row outside the window is open grass.
class Terrain {
public:
    explicit Terrain(int width = defaultWidth, Row firstRow = 0, bool loops = false);

    [[nodiscard]] int width() const { return m_width; }
    /// Whether the lanes that it rolls are fitted into `worldLoop`.
    [[nodiscard]] bool loops() const { return m_loops; }
    [[nodiscard]] RowSpan rows() const { return m_rows; }
    /// The row must be in the window.
    [[nodiscard]] RolledLane& at(Row row) { return m_ring[slotOf(row, m_ring.size())]; }
    [[nodiscard]] const RolledLane& operator[](Row row) const {
        return m_rows.contains(row) ? m_ring[slotOf(row, m_ring.size())] : m_openGrass;
    }

    /// Makes room, so that appending allocates nothing while the window holds at most this many rows, none of
    /// them with more layers beside its own.
    void reserve(std::size_t rowCount, std::size_t layerCount = 0);
    void append(const RolledLane& lane) { grow() = lane; }
    /// As `rollInto`.
    void appendRolled(const Lane& lane, Seed seed, std::span<const Fields> ruled = {});
    void dropRowsBefore(Row row);
    /// Empties the window, and has the next lane be this row.
    void skipTo(Row row) { m_rows = {row, row}; }

private:
    RolledLane& grow();

    /// The ring's size is a power of two.
    static std::size_t slotOf(Row row, std::size_t size) {
        return static_cast<std::size_t>(row) & (size - 1);
    }

    int m_width;
    bool m_loops;
    RowSpan m_rows;
    RolledLane m_openGrass;
    std::vector<RolledLane> m_ring;
};

/// One copy of a chunk alone, with lane 0 as row 0.
[[nodiscard]] Terrain rollChunk(const Chunk& chunk, Seed seed);

} // namespace lanesmith
