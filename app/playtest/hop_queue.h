#pragma once

#include "core/world/player.h"

#include <deque>

namespace lanesmith {

/// Holds back keys pressed during the cooldown, so that the simulation sees only hops that it can take.
class HopQueue {
public:
    void press(Hop hop) {
        // Any more, and the player would still be hopping long after their hands had stopped.
        constexpr std::size_t mostWaiting = 3;
        if (m_waiting.size() < mostWaiting) {
            m_waiting.push_back(hop);
        }
    }

    /// The hop for the player's next tick, if one is waiting and allowed.
    [[nodiscard]] std::optional<Hop> takeFor(const Player& player) {
        if (m_waiting.empty() || !player.mayHopNextTick()) {
            return std::nullopt;
        }
        const Hop hop = m_waiting.front();
        m_waiting.pop_front();
        return hop;
    }

private:
    std::deque<Hop> m_waiting;
};

} // namespace lanesmith
