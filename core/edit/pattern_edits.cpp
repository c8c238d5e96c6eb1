#include "core/edit/pattern_edits.h"

namespace lanesmith {
namespace {

Tick phaseInPattern(const RolledLane& rolled, Tick emitted) {
    return floorMod(emitted + Tick(rolled.values[Field::Offset]), rolled.period);
}

Distance allowedLength(LaneKind kind, Distance length) {
    const FieldSpec& spec = *findField(kind, Field::Length);
    return milliTiles(spec.held(inMilliTiles(length) + spec.step / 2));
}

void pin(Lane& lane, Field field, std::int64_t value) {
    lane.settings[field] = Setting::fixed(value);
    lane.rangeExtras.erase(field);
}

/// Clears the fields that the lane lost in changing its form, and unknown keys that it would now read.
Lane withOwnFieldsOnly(Lane lane) {
    for (const Field field : {Field::Cycle, Field::Interval, Field::Gap, Field::Length, Field::Period}) {
        if (const FieldSpec* spec = findField(lane, field)) {
            std::erase_if(lane.extras, [&](const Extra& extra) { return extra.key == spec->key; });
        } else {
            lane.settings[field] = {};
            lane.rangeExtras.erase(field);
        }
    }
    return lane;
}

/// From the emission of an object to that of the next.
std::vector<Tick> headwaysOf(const RolledLane& rolled) {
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

Burst burstLike(const RolledLane& rolled) {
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
    const Tick even(rolled.values[Field::Interval]);
    return {even, even, rolled.emissions()[longest].phase};
}

} // namespace

Lane asPattern(Lane lane, const RolledLane& rolled) {
    if (!allowsPattern(lane.kind) || lane.isPattern() || rolled.period > Tick(limits::maxInterval)) {
        return lane;
    }
    std::vector<Emission> objects(rolled.emissions().begin(), rolled.emissions().end());
    for (Emission& object : objects) {
        object.phase = phaseInPattern(rolled, object.phase);
    }
    std::ranges::sort(objects, {}, &Emission::phase);
    for (const Emission& object : objects) {
        lane.pattern.add(object);
    }
    pin(lane, Field::Speed, rolled.values[Field::Speed]);
    pin(lane, Field::Period, rolled.period.count());
    return withOwnFieldsOnly(std::move(lane));
}

Lane asBursts(Lane lane, const RolledLane& rolled) {
    if (!lane.isPattern()) {
        return lane;
    }
    const Burst burst = burstLike(rolled);
    pin(lane, Field::Cycle, lane.pattern.size());
    pin(lane, Field::Interval, burst.interval.count());
    pin(lane, Field::Gap,
        generalSpec(Field::Gap).held(ceilDiv(burst.pause.count() * 1000, burst.interval.count())));
    pin(lane, Field::Length,
        inMilliTiles(std::ranges::min(rolled.emissions(), {}, &Emission::length).length));
    if (phaseInPattern(rolled, burst.last) != Tick(0)) {
        pin(lane, Field::Offset, floorMod(-burst.last, rolled.period).count());
    }
    lane.pattern = {};
    lane.objectExtras.clear();
    return withOwnFieldsOnly(std::move(lane));
}

std::optional<int> objectEmittedAt(const Lane& lane, const RolledLane& rolled, Tick emitted) {
    for (int index = 0; index < lane.pattern.size(); ++index) {
        if (floorMod(lane.pattern[index].phase, rolled.period) == phaseInPattern(rolled, emitted)) {
            return index;
        }
    }
    return std::nullopt;
}

Lane withObjectAdded(Lane lane, const RolledLane& rolled, Tick emitted, Distance length) {
    if (lane.isPattern() && !lane.pattern.full()) {
        lane.pattern.add({phaseInPattern(rolled, emitted), allowedLength(lane.kind, length)});
    }
    return lane;
}

Lane withObjectAdded(Lane lane, const RolledLane& rolled) {
    if (!lane.isPattern()) {
        return lane;
    }
    const std::vector<Tick> headways = headwaysOf(rolled);
    TickSpan widest;
    for (std::size_t index = 0; index < headways.size(); ++index) {
        const auto [phase, length] = rolled.emissions()[index];
        const TickSpan gap{phase + ticksToCover(length, rolled.slowest), phase + headways[index]};
        widest = gap.size() > widest.size() ? gap : widest;
    }
    const Distance wanted = std::min(lane.pattern.objects().back().length, rolled.slowest * widest.size());
    const Distance length = milliTiles(findField(lane.kind, Field::Length)->held(inMilliTiles(wanted)));
    const Tick spare = widest.size() - ticksToCover(length, rolled.slowest);
    if (spare < Tick(0)) {
        return lane;
    }
    return withObjectAdded(std::move(lane), rolled, widest.begin + spare / 2, length);
}

Lane withObjectMoved(Lane lane, const RolledLane& rolled, int index, Tick emitted) {
    if (lane.pattern.has(index)) {
        lane.pattern[index].phase = phaseInPattern(rolled, emitted);
    }
    return lane;
}

Lane withObjectResized(Lane lane, int index, Distance length) {
    if (lane.pattern.has(index)) {
        lane.pattern[index].length = allowedLength(lane.kind, length);
    }
    return lane;
}

Lane withoutObject(Lane lane, int index) {
    if (!lane.pattern.has(index) || lane.pattern.size() == 1) {
        return lane;
    }
    lane.pattern.remove(index);
    std::map<int, Extras> kept;
    for (auto& [object, extras] : lane.objectExtras) {
        if (object != index) {
            kept[object > index ? object - 1 : object] = std::move(extras);
        }
    }
    lane.objectExtras = std::move(kept);
    return lane;
}

} // namespace lanesmith
