#include "core/world/scroll_line.h"

#include <algorithm>

namespace lanesmith {

void ScrollLine::advance(Row playerRow, const Rules& rules) {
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
