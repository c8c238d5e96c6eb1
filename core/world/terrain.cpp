#include "core/world/terrain.h"

#include <bit>

namespace lanesmith {

Terrain::Terrain(int width, Row firstRow, bool loops)
    : m_width(width), m_loops(loops), m_rows{firstRow, firstRow},
      m_openGrass{.width = oneTile * width, .footholds = Columns::upTo(width)} {}

void Terrain::reserve(std::size_t rowCount, std::size_t layerCount) {
    if (rowCount > m_ring.size()) {
        std::vector<RolledLane> larger(std::bit_ceil(rowCount));
        for (Row row = m_rows.begin; row < m_rows.end; ++row) {
            larger[slotOf(row, larger.size())] = std::move(at(row));
        }
        m_ring = std::move(larger);
    }
    for (std::size_t slot = 0; layerCount > 0 && slot < m_ring.size(); ++slot) {
        m_ring[slot].layers.reserve(layerCount);
    }
}

void Terrain::appendRolled(const Lane& lane, Seed seed, std::span<const Fields> ruled) {
    RolledLane& rolled = grow();
    rollInto(rolled, lane, ruled, m_width, seed);
    if (m_loops) {
        rolled.fitIntoLoop();
    }
}

RolledLane& Terrain::grow() {
    reserve(m_rows.size() + 1);
    return at(m_rows.end++);
}

void Terrain::dropRowsBefore(Row row) {
    m_rows.begin = std::clamp(row, m_rows.begin, m_rows.end);
}

Terrain rollChunk(const Chunk& chunk, Seed seed) {
    Terrain terrain(chunk.width());
    terrain.reserve(chunk.lanes.size());
    for (const Lane& lane : chunk.lanes) {
        terrain.appendRolled(lane, seed);
    }
    return terrain;
}

} // namespace lanesmith
