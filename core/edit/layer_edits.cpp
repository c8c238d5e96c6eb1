#include "core/edit/layer_edits.h"

#include <utility>

namespace lanesmith {

Layer starterLayer(const Preset& preset, int width) {
    Layer layer;
    layer.preset = &preset;
    if (preset.stands()) {
        layer.columns.set(width / 2);
    } else if (preset.moves()) {
        layer.settings[Field::Cycle] = Setting::fixed(1);
        layer.settings[Field::Interval] = Setting::fixed(1500);
        layer.settings[Field::Length] = Setting::fixed(1000);
    }
    return layer;
}

Lane withLayerAdded(Lane lane, Layer layer) {
    if (lane.layers.size() < limits::maxLayers) {
        layer.key = lane.type.empty() ? std::ssize(lane.layers) : firstOwnLayerKey;
        while (std::ranges::count(lane.layers, layer.key, &Layer::key) > 0) {
            ++layer.key;
        }
        lane.layers.push_back(std::move(layer));
    }
    return lane;
}

Lane withoutLayer(Lane lane, int index) {
    lane.layers.erase(lane.layers.begin() + index - 1);
    return lane;
}

Lane withPulse(Lane lane, PartIndex at, bool pulses) {
    if (!lane.has(at) || !lane.part(at).preset->mayPulse()) {
        return lane;
    }
    Part& part = lane.part(at);
    for (const FieldSpec& spec : fieldsOf(part)) {
        if (isOfPulse(spec.field) && !pulses) {
            part.settings[spec.field] = {};
            part.rangeExtras.erase(spec.field);
            part.pulseExtras.clear();
        }
    }
    part.pulses = pulses;
    return lane;
}

Lane withThing(Lane lane, PartIndex at, const std::string& thing) {
    if (!lane.has(at)) {
        return lane;
    }
    const std::string before = std::exchange(lane.part(at).thing, thing);
    bool stillThere = false;
    lane.forEachPart(
        [&](PartIndex other) { stillThere |= other.layer == 0 && lane.thingOf(other) == before; });
    for (Layer& rider : lane.layers) {
        if (!before.empty() && rider.mount == before && !stillThere) {
            rider.mount = thing;
        }
    }
    return lane;
}

} // namespace lanesmith
