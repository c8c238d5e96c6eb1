#include "core/world/rolled_lane.h"

namespace lanesmith {
namespace {

/// It idles in its longest pause, so that no burst is split.
LoopFit fitOf(const RolledLayer& layer) {
    std::pair<Tick, Tick> longest;
    Tick before = layer.emissions().back().phase - layer.period;
    for (const Emission& emission : layer.emissions()) {
        longest = std::max(longest, {emission.phase - before, before});
        before = emission.phase;
    }
    return LoopFit::atPhase(layer.period, longest.second);
}

/// It idles as its danger ends.
void fitPulse(Pulse& pulse, Role role) {
    if (pulse.switches()) {
        pulse.fit = LoopFit::atPhase(pulse.period, -pulse.dangerAs(role).opposite().offset);
    }
}

} // namespace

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

void RolledLane::fitIntoLoop() {
    for (int index = 0; index < layerCount(); ++index) {
        RolledLayer& each = layer(index);
        if (each.emissionCount > 0) {
            // Riders must idle with what they ride.
            each.fit =
                index > 0 && own.emissionCount > 0 && each.period == own.period ? own.fit : fitOf(each);
        }
        fitPulse(each.pulse, each.role);
        for (Emission& emission : each.emissions()) {
            fitPulse(emission.pulse, each.role);
        }
    }
    if (light.switches()) {
        // It sees the last train off, and then waits for the next.
        const Tick before = own.fit.idleAt() - oneTick;
        light.fit = {light.period, light.isOnAt(before) ? light.spellFrom(before).end : own.fit.idleAt()};
    }
}

} // namespace lanesmith
