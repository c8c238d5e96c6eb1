#pragma once

#include "core/model/rules.h"

#include <algorithm>

namespace lanesmith {

/// The line that chases the player, and that the camera follows.
struct ScrollLine {
    enum class State {
        Waiting, ///< Until the first hop.
        Moving,
        Removed,
    };

    State state = State::Waiting;
    Distance position; ///< Row `r` is at `oneTile * r`.

    /// Moves on by one tick, given the player's row after that tick's hop.
    void advance(Row playerRow, const Rules& rules);

    [[nodiscard]] Distance leadOf(Row playerRow) const { return oneTile * playerRow - position; }
    [[nodiscard]] bool hasPassed(Row playerRow) const {
        return state == State::Moving && leadOf(playerRow) < Distance(0);
    }

    bool operator==(const ScrollLine&) const = default;
};

inline void ScrollLine::advance(Row playerRow, const Rules& rules) {
    if (state != State::Moving) {
        return;
    }
    const Distance lead = leadOf(playerRow);
    Speed speed = rules.scrollGears.front().speed;
    for (const ScrollGear& gear : rules.scrollGears) {
        if (lead >= gear.lead) {
            speed = gear.speed;
        }
    }
    position = std::max(position + speed * oneTick, oneTile * playerRow - rules.scrollMaxLead);
}

} // namespace lanesmith
