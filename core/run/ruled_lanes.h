#pragma once

#include "core/model/chunk.h"
#include "core/model/reserved.h"
#include "core/world/terrain.h"

namespace lanesmith {

/// The lanes of one copy of a chunk, with fields that a scenario's rules may change. It refers to the chunk.
class RuledLanes {
public:
    /// Makes room, so that a `reset` to this chunk allocates nothing.
    void reserveFor(const Chunk& chunk);
    void reset(const Chunk& chunk);
    /// Forgets the chunk, and keeps the room.
    void clear() { m_fields.clear(); }

    [[nodiscard]] const Chunk& chunk() const { return *m_chunk; }

    /// The fields of each of the lane's layers.
    [[nodiscard]] std::span<Fields> operator[](int lane) {
        return {&m_fields[m_firsts[lane]], m_chunk->lanes[lane].layers.size() + 1};
    }
    [[nodiscard]] std::span<const Fields> operator[](int lane) const {
        return {&m_fields[m_firsts[lane]], m_chunk->lanes[lane].layers.size() + 1};
    }

    [[nodiscard]] bool isChanged(int lane) const;

    /// As a designer would have written it.
    [[nodiscard]] Lane lane(int index) const;

    void rollOnto(Terrain& terrain, Seed seed) const;

private:
    const Chunk* m_chunk = nullptr;
    Reserved<Fields> m_fields;
    Reserved<std::size_t> m_firsts;
};

} // namespace lanesmith
