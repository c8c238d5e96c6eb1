#include "core/edit/pattern_edits.h"

#include "core/edit/lane_edits.h"

namespace lanesmith {
namespace {

Setting phaseInPattern(const RolledLayer& rolled, Tick emitted) {
    return Setting::fixed(floorMod(emitted + Tick(rolled.values[Field::Offset]), rolled.period).count());
}

/// Rounded down to whole tiles for a log that is like `model` in having them.
Setting lengthLike(const Part& model, Distance length) {
    const FieldSpec& spec = *findField(model, Field::Length);
    const std::int64_t step = spec.stepWithin(model.settings[Field::Length].range);
    return Setting::fixed(spec.limits.clamp(std::max(inMilliTiles(length) / step, std::int64_t{1}) * step));
}

Setting nearestLengthLike(const Part& model, Distance length) {
    const std::int64_t step =
        findField(model, Field::Length)->stepWithin(model.settings[Field::Length].range);
    return lengthLike(model, length + milliTiles(step / 2));
}

void pin(Layer& layer, Field field, std::int64_t value) {
    layer.settings[field] = Setting::fixed(value);
    layer.rangeExtras.erase(field);
}

/// Turns bursts into a pattern or back. It clears the fields that this loses, and unknown keys that are now
/// read.
Layer respaced(Layer layer) {
    layer.preset = layer.preset->respaced;
    layer.wantsWholeTiles = false;
    for (const Field field : {Field::Cycle, Field::Interval, Field::Gap, Field::Length, Field::Period}) {
        if (const FieldSpec* spec = findField(layer, field)) {
            std::erase_if(layer.extras, [&](const Extra& extra) { return extra.key == spec->key; });
        } else {
            layer.settings[field] = {};
            layer.rangeExtras.erase(field);
        }
    }
    return layer;
}

/// From the emission of an object to that of the next.
std::vector<Tick> headwaysOf(const RolledLayer& rolled) {
    const std::span emissions = rolled.emissions();
    std::vector<Tick> headways;
    headways.reserve(emissions.size());
    for (std::size_t index = 0; index + 1 < emissions.size(); ++index) {
        headways.push_back(emissions[index + 1].phase - emissions[index].phase);
    }
    headways.push_back(emissions.front().phase + rolled.period - emissions.back().phase);
    return headways;
}

struct Burst {
    Tick interval;
    Tick pause;
    Tick last; ///< When its last object is emitted.
};

Burst burstLike(const RolledLayer& rolled) {
    const std::vector<Tick> headways = headwaysOf(rolled);
    const std::int64_t count = std::ssize(headways);
    const auto longest = std::ranges::max_element(headways) - headways.begin();
    for (const std::int64_t last : {longest, std::ranges::min_element(headways) - headways.begin()}) {
        const Tick interval = headways[(last + 1) % count];
        if (interval > Tick(0) &&
            std::ranges::count(headways, interval) + (headways[last] != interval) == count) {
            return {interval, headways[last], rolled.emissions()[last].phase};
        }
    }
    const Tick even(ceilDiv(rolled.period.count(), count));
    return {even, even, rolled.emissions()[longest].phase};
}

} // namespace

Layer asPattern(Layer layer, const RolledLayer& rolled) {
    if (layer.preset->motion != Motion::Bursts || rolled.period > Tick(limits::maxInterval)) {
        return layer;
    }
    for (const Emission& emission : rolled.emissions()) {
        Part& object = layer.objects.emplace_back();
        object.preset = layer.preset->respaced->eachObject;
        object.settings[Field::Phase] = phaseInPattern(rolled, emission.phase);
        object.settings[Field::Length] = Setting::fixed(rolled.values[Field::Length]);
    }
    std::ranges::sort(layer.objects, {},
                      [](const Part& object) { return object.settings[Field::Phase].range.min; });
    pin(layer, Field::Speed, rolled.values[Field::Speed]);
    pin(layer, Field::Period, rolled.period.count());
    return respaced(std::move(layer));
}

Layer asBursts(Layer layer, const RolledLayer& rolled) {
    if (!layer.isPattern()) {
        return layer;
    }
    const Burst burst = burstLike(rolled);
    pin(layer, Field::Cycle, layer.objectCount());
    pin(layer, Field::Interval, burst.interval.count());
    pin(layer, Field::Gap,
        generalSpec(Field::Gap).limits.clamp(ceilDiv(burst.pause.count() * 1000, burst.interval.count())));
    pin(layer, Field::Length,
        inMilliTiles(std::ranges::min(rolled.emissions(), {}, &Emission::length).length));
    if (phaseInPattern(rolled, burst.last) != Setting::fixed(0)) {
        pin(layer, Field::Offset, floorMod(-burst.last, rolled.period).count());
    }
    layer.objects.clear();
    return respaced(std::move(layer));
}

std::optional<int> objectEmittedAt(const RolledLayer& rolled, Tick emitted) {
    const std::span emissions = rolled.emissions();
    const auto found = std::ranges::find(emissions, floorMod(emitted, rolled.period), &Emission::phase);
    return found == emissions.end() || found->object < 0 ? std::nullopt : std::optional(found->object);
}

Layer withObjectAdded(Layer layer, const RolledLayer& rolled, Tick emitted, Distance length) {
    if (layer.isPattern() && layer.objectCount() < limits::maxCycle) {
        Part object;
        object.preset = layer.preset->eachObject;
        object.settings[Field::Phase] = phaseInPattern(rolled, emitted);
        object.settings[Field::Length] = nearestLengthLike(layer.objects.back(), length);
        layer.objects.push_back(std::move(object));
    }
    return layer;
}

Layer withObjectAdded(Layer layer, const RolledLayer& rolled) {
    if (!layer.isPattern()) {
        return layer;
    }
    const std::vector<Tick> headways = headwaysOf(rolled);
    TickSpan widest;
    for (std::size_t index = 0; index < headways.size(); ++index) {
        const Emission& each = rolled.emissions()[index];
        const TickSpan gap{each.phase + ticksToCover(each.length, rolled.slowest),
                           each.phase + headways[index]};
        widest = gap.size() > widest.size() ? gap : widest;
    }
    const Part& model = layer.objects.back();
    const Distance wanted =
        std::min(milliTiles(model.settings[Field::Length].range.min), rolled.slowest * widest.size());
    const Distance length = milliTiles(lengthLike(model, wanted).range.min);
    const Tick spare = widest.size() - ticksToCover(length, rolled.slowest);
    if (spare < Tick(0)) {
        return layer;
    }
    return withObjectAdded(std::move(layer), rolled, widest.begin + spare / 2, length);
}

Layer withObjectMoved(Layer layer, const RolledLayer& rolled, int index, Tick emitted) {
    if (index >= 0 && index < layer.objectCount()) {
        layer.objects[index] =
            withSetting(layer.objects[index], Field::Phase, phaseInPattern(rolled, emitted));
    }
    return layer;
}

Layer withObjectResized(Layer layer, int index, Distance length) {
    if (index >= 0 && index < layer.objectCount()) {
        Part& object = layer.objects[index];
        object = withSetting(object, Field::Length, nearestLengthLike(object, length));
    }
    return layer;
}

Layer withoutObject(Layer layer, int index) {
    if (index >= 0 && index < layer.objectCount() && layer.objectCount() > 1) {
        layer.objects.erase(layer.objects.begin() + index);
    }
    return layer;
}

} // namespace lanesmith
