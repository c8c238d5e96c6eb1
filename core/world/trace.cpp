#include "core/world/trace.h"

#include "core/world/traffic.h"

namespace lanesmith {

std::vector<Tick> emissionsOf(const RolledLayer& layer, TickSpan ticks) {
    std::vector<Tick> found;
    forEachEmitted(layer, ticks, [&](const Mover& mover) { found.push_back(mover.emitted); });
    return found;
}

std::vector<Tick> onsetsOf(const Pulse& pulse, TickSpan ticks) {
    std::vector<Tick> found;
    pulse.forEachSpell(ticks, [&](TickSpan spell) {
        if (ticks.contains(spell.begin)) {
            found.push_back(spell.begin);
        }
    });
    return found;
}

} // namespace lanesmith
