#include "app/timeline/track_marks.h"

#include "core/edit/timing_edits.h"

namespace lanesmith {

std::vector<Strip> stripsOf(const Lane& lane, const RolledLane& rolled, PartIndex selected) {
    std::vector<Strip> strips;
    for (int index = 0; index < lane.layerCount(); ++index) {
        // What stands has nothing else to show of time.
        const bool pulses = lane.layer(index).pulses;
        if (!pulses || rolled.layer(index).moves()) {
            strips.push_back({{index}});
        }
        if (pulses) {
            strips.push_back({{index}, true});
        }
        if (selected.layer == index && selected.object >= 0 && lane.part(selected).pulses) {
            strips.push_back({selected, true});
        }
    }
    return strips;
}

Pulse pulseOn(const Strip& strip, const RolledLane& lane) {
    const RolledLayer& layer = lane.layer(strip.part.layer);
    const auto own = std::ranges::find(layer.emissions(), strip.part.object, &Emission::object);
    return strip.part.object >= 0 && own != layer.emissions().end() ? own->pulse : layer.pulse;
}

std::vector<Bar> barsOf(const Preview& preview, Row row, const Strip& strip, TickSpan visible) {
    const RolledLane& lane = preview.terrain()[row];
    const RolledLayer& layer = lane.layer(strip.part.layer);
    std::vector<Bar> bars;
    if (strip.showsPulse) {
        pulseOn(strip, lane).forEachSpell(visible, [&](TickSpan spell) { bars.push_back({spell}); });
        return bars;
    }
    const Body body = bodyIn(preview.column(), preview.rules());
    forEachPassing(layer, layer.role == Role::Kills ? body.at({}) : pointAt(body.centre.origin), visible,
                   [&](const Mover& mover, TickSpan ticks) {
                       bars.push_back({ticks, mover.emitted, mover.speed, *mover.shape});
                   });
    return bars;
}

std::vector<Grip> gripsOf(const Preview& preview, const Lane& lane, Row row, const Strip& strip,
                          TickSpan visible) {
    const RolledLane& rolled = preview.terrain()[row];
    const Layer& layer = lane.layer(strip.part.layer);
    const Pulse notice = strip.showsPulse ? pulseOn(strip, rolled).dangerAs(layer.preset->role).notice()
                         : strip.part.layer == 0 ? rolled.light
                                                 : Pulse();
    std::vector<Grip> grips;
    for (const Bar& bar : barsOf(preview, row, strip, visible)) {
        if (strip.showsPulse) {
            grips.push_back({Field::PulseOn, bar.ticks.end, bar});
            grips.push_back({Field::PulsePeriod, bar.ticks.begin, bar});
        } else if (layer.isPattern()) {
            grips.push_back({Field::Length, bar.ticks.end, bar});
        } else if (const auto field = spacingFieldOf(layer, rolled.layer(strip.part.layer), bar.emitted)) {
            grips.push_back({*field, bar.ticks.begin, bar});
        }
    }
    notice.forEachSpell(visible, [&](TickSpan spell) {
        grips.push_back({strip.showsPulse ? Field::PulseWarn : Field::WarnOn, spell.begin});
        if (!strip.showsPulse && !lane.lightStaysOn) {
            grips.push_back({Field::WarnOff, spell.end});
        }
    });
    std::erase_if(grips, [&](const Grip& grip) { return !visible.contains(grip.at); });
    return grips;
}

} // namespace lanesmith
