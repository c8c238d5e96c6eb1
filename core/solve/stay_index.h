#pragma once

#include "core/solve/moves.h"

namespace lanesmith {

/// Numbers stays from 0, in the order in which they are first seen.
/// It is flat, since a search spends more on `std::unordered_map`'s allocations than on all else.
class StayIndex {
public:
    StayIndex() { m_stays.reserve(m_slots.size() / 2); }

    [[nodiscard]] const Stay& operator[](int number) const { return m_stays[number]; }

    /// A new stay gets the number of stays that there were before it.
    int numberOf(const Stay& stay) {
        if (m_stays.size() * 2 >= m_slots.size()) {
            grow();
        }
        int& slot = slotOf(stay);
        if (slot == vacant) {
            slot = static_cast<int>(m_stays.size());
            m_stays.push_back(stay);
        }
        return slot;
    }

private:
    static constexpr int vacant = -1;

    int& slotOf(const Stay& stay) {
        const auto bits = [](std::int64_t value) { return static_cast<std::uint64_t>(value); };
        const std::uint64_t hash = bits(stay.row) * 0x9e3779b97f4a7c15 +
                                   bits(stay.x.count()) * 0xbf58476d1ce4e5b9 +
                                   bits(stay.end.count()) * 0x94d049bb133111eb;
        for (std::size_t probe = hash >> 32;; ++probe) {
            int& slot = m_slots[probe & (m_slots.size() - 1)];
            if (slot == vacant || m_stays[slot] == stay) {
                return slot;
            }
        }
    }

    void grow() {
        m_slots.assign(m_slots.size() * 4, vacant);
        for (int number = 0; const Stay& stay : m_stays) {
            slotOf(stay) = number++;
        }
    }

    std::vector<Stay> m_stays;
    std::vector<int> m_slots = std::vector<int>(512, vacant);
};

} // namespace lanesmith
