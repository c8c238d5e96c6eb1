#include "core/world/rolled_lane.h"

namespace lanesmith {

void RolledLane::summarise() {
    const Columns field = Columns::upTo(columnAt(width));
    drift = ground == Ground::Land ? Distance(0) : own.velocityOf(own.slowest) * oneTick;
    footholds = ground == Ground::Water && !carries() ? own.columns : field;
    isStill = true;
    hasKillers = hasGates = false;
    for (int index = 0; index < layerCount(); ++index) {
        RolledLayer& each = layer(index);
        each.longest = {};
        each.pulses = !each.columns.empty() && !each.pulse.isSteady();
        for (const Emission& emission : each.emissions()) {
            each.longest = std::max(each.longest, emission.setback + emission.length);
            each.pulses |= !emission.pulse.isSteady();
        }
        if (each.role != Role::Bears && !each.pulses && !carries()) {
            footholds = footholds - each.columns;
        }
        hasKillers |= each.role == Role::Kills;
        hasGates |= each.role == Role::Blocks && each.pulses;
        isStill &= !each.moves() && !each.pulses && !hasKillers;
    }
}

} // namespace lanesmith
