#include "core/run/ruled_lanes.h"

namespace lanesmith {

void RuledLanes::reserveFor(const Chunk& chunk) {
    std::size_t count = 0;
    for (const Lane& lane : chunk.lanes) {
        count += lane.layerCount();
    }
    m_fields.reserve(count);
    m_firsts.reserve(chunk.lanes.size());
}

void RuledLanes::reset(const Chunk& chunk) {
    m_chunk = &chunk;
    m_fields.clear();
    m_firsts.clear();
    reserveFor(chunk);
    for (const Lane& lane : chunk.lanes) {
        m_firsts.push_back(m_fields.size());
        for (int index = 0; index < lane.layerCount(); ++index) {
            m_fields.push_back(lane.layer(index));
        }
    }
}

bool RuledLanes::isChanged(int lane) const {
    for (int index = 0; const Fields& fields : (*this)[lane]) {
        if (fields != static_cast<const Fields&>(m_chunk->lanes[lane].layer(index++))) {
            return true;
        }
    }
    return false;
}

Lane RuledLanes::lane(int index) const {
    Lane lane = m_chunk->lanes[index];
    for (int layer = 0; const Fields& fields : (*this)[index]) {
        static_cast<Fields&>(lane.layer(layer++)) = fields;
    }
    if (!lane.isPattern()) {
        lane.objects.clear();
    }
    return lane;
}

void RuledLanes::rollOnto(Terrain& terrain, Seed seed) const {
    terrain.reserve(terrain.rows().size() + m_chunk->lanes.size());
    for (int index = 0; index < m_chunk->laneCount(); ++index) {
        terrain.appendRolled(m_chunk->lanes[index], seed, (*this)[index]);
    }
}

} // namespace lanesmith
