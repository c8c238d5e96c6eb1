#include "core/world/terrain.h"

#include <bit>

namespace lanesmith {

Terrain::Terrain(int width, Row firstRow)
    : m_width(width), m_rows{firstRow, firstRow}, m_openGrass{.width = oneTile * width} {}

void Terrain::reserve(std::size_t rowCount) {
    if (rowCount <= m_ring.size()) {
        return;
    }
    std::vector<RolledLane> larger(std::bit_ceil(rowCount));
    for (Row row = m_rows.begin; row < m_rows.end; ++row) {
        larger[slotOf(row, larger.size())] = (*this)[row];
    }
    m_ring = std::move(larger);
}

void Terrain::append(const RolledLane& lane) {
    reserve(m_rows.size() + 1);
    m_ring[slotOf(m_rows.end++, m_ring.size())] = lane;
}

void Terrain::dropRowsBefore(Row row) {
    m_rows.begin = std::clamp(row, m_rows.begin, m_rows.end);
}

Terrain rollChunk(const Chunk& chunk, Seed seed) {
    Terrain terrain(chunk.width());
    terrain.reserve(chunk.lanes.size());
    for (const Lane& lane : chunk.lanes) {
        terrain.append(rollLane(lane, chunk.width(), seed));
    }
    return terrain;
}

} // namespace lanesmith
