#pragma once

#include "core/model/limits.h"
#include "core/model/units.h"

#include <array>
#include <span>

namespace lanesmith {

/// An object that a lane emits at every tick that is `phase` past a multiple of its period.
struct Emission {
    Tick phase;
    Distance length;

    bool operator==(const Emission&) const = default;
};

/// The vehicles or logs of a lane, placed one by one. They stay in their author's order, so that an index
/// goes on naming one while it is dragged past another. A pattern owns no memory.
class LanePattern {
public:
    [[nodiscard]] constexpr std::span<const Emission> objects() const { return {m_slots.data(), m_count}; }
    [[nodiscard]] constexpr int size() const { return static_cast<int>(m_count); }
    [[nodiscard]] constexpr bool empty() const { return m_count == 0; }
    [[nodiscard]] constexpr bool full() const { return m_count == m_slots.size(); }
    [[nodiscard]] constexpr bool has(int index) const { return index >= 0 && index < size(); }

    constexpr Emission& operator[](int index) { return m_slots[index]; }
    constexpr const Emission& operator[](int index) const { return m_slots[index]; }

    /// The pattern must not be full.
    constexpr void add(Emission object) { m_slots[m_count++] = object; }
    constexpr void remove(int index) {
        std::shift_left(m_slots.begin() + index, m_slots.end(), 1);
        m_slots[--m_count] = {};
    }

    bool operator==(const LanePattern&) const = default;

private:
    std::array<Emission, limits::maxCycle> m_slots{};
    std::size_t m_count = 0;
};

} // namespace lanesmith
