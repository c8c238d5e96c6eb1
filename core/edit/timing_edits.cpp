#include "core/edit/timing_edits.h"

#include "core/edit/lane_edits.h"
#include "core/world/rolling.h"

namespace lanesmith {
namespace {

/// 0 for the first object of a burst, and on a layer without bursts.
std::int64_t placeInBurst(const RolledLayer& rolled, Tick emitted) {
    if (rolled.emissionCount <= 1) {
        return 0;
    }
    const LaneValues& values = rolled.values;
    return floorMod(values[Field::Offset] + emitted.count() - pauseOf(values), rolled.period.count()) /
           values[Field::Interval];
}

} // namespace

Layer delayed(Layer layer, const RolledLayer& rolled, Tick delay) {
    const Field field = layer.preset->phase;
    const Tick phase = floorMod(Tick(rolled.values[field]) - delay, rolled.period);
    return withSetting(std::move(layer), field, Setting::fixed(phase.count()));
}

Lane delayed(Lane lane, int width, Seed seed, Tick delay) {
    const RolledLane rolled = rollLane(lane, width, seed);
    lane.forEachPart([&](PartIndex at) {
        if (at.object < 0) {
            lane.layer(at.layer) = delayed(lane.layer(at.layer), rolled.layer(at.layer), delay);
        }
        if (lane.part(at).pulses) {
            const Pulse pulse = pulseOf(lane.part(at), valuesOf(lane, at, seed));
            lane.part(at) = withPulseEdgeDelayed(lane.part(at), pulse, Field::PulseOffset, {}, delay);
        }
    });
    return lane;
}

std::optional<Field> spacingFieldOf(const Layer& layer, const RolledLayer& rolled, Tick emitted) {
    if (findField(layer, Field::Interval) == nullptr) {
        return std::nullopt;
    }
    return rolled.emissionCount > 1 && placeInBurst(rolled, emitted) == 0 ? Field::Gap : Field::Interval;
}

Layer withSpacingStretched(Layer layer, const RolledLayer& rolled, Tick emitted, Tick delay) {
    const std::optional<Field> field = spacingFieldOf(layer, rolled, emitted);
    if (!field) {
        return layer;
    }
    LaneValues values = rolled.values;
    const std::int64_t place = placeInBurst(rolled, emitted);
    const std::int64_t interval = values[Field::Interval];
    const std::int64_t sinceLast = rolled.emissionCount > 1 ? pauseOf(values) : rolled.period.count();
    const std::int64_t anchor = emitted.count() - (place > 0 ? place * interval : sinceLast);

    const std::int64_t wanted = *field == Field::Gap ? ceilDiv((sinceLast + delay.count()) * 1000, interval)
                                : place > 0          ? interval + delay.count() / place
                                                     : interval + delay.count() * interval / sinceLast;
    values[*field] = findField(layer, *field)->limits.clamp(wanted);

    // The last object of a burst is emitted as the period starts, and the first after the pause.
    const std::int64_t phaseOfAnchor = place > 0 ? pauseOf(values) : 0;
    layer.settings[*field] = Setting::fixed(values[*field]);
    layer.settings[Field::Offset] =
        Setting::fixed(floorMod(Tick(phaseOfAnchor - anchor), periodOf(*layer.preset, values)).count());
    return layer;
}

Layer withWarningEndDelayed(Layer layer, const RolledLayer& rolled, Field end, Tick delay) {
    const LaneValues& values = rolled.values;
    const std::int64_t period = rolled.period.count();
    const Range room = end == Field::WarnOn ? Range{0, std::max<std::int64_t>(values[Field::WarnOff] - 1, 0)}
                                            : Range{std::min(values[Field::WarnOn] + 1, period), period};
    layer.settings[end] = Setting::fixed(room.clamp(values[end] + delay.count()));
    return layer;
}

Part withPulseEdgeDelayed(Part part, const Pulse& pulse, Field edge, Tick begin, Tick delay) {
    const auto pin = [&](Field field, Tick value, Range room) {
        part = withSetting(std::move(part), field, Setting::fixed(room.clamp(value.count())));
        return Tick(part.settings[field].range.min);
    };
    const Range periods = generalSpec(Field::PulsePeriod).limits;
    const Range withinPeriod{0, pulse.period.count()};
    if (edge == Field::PulseOffset) {
        pin(edge, floorMod(pulse.offset - delay, pulse.period), withinPeriod);
    } else if (edge == Field::PulseWarn) {
        pin(edge, pulse.dangerAs(part.preset->role).notice().on - delay, withinPeriod);
    } else if (edge == Field::PulseOn) {
        // A period that was rolled could come out shorter with another seed.
        if (pin(edge, pulse.on + delay, withinPeriod) >
            Tick(part.effective(generalSpec(Field::PulsePeriod)).range.min)) {
            pin(Field::PulsePeriod, pulse.period, periods);
        }
    } else {
        const Tick period =
            pin(edge, pulse.period + delay, {std::max(pulse.on.count(), periods.min), periods.max});
        pin(Field::PulseOn, pulse.on, periods);
        pin(Field::PulseOffset, floorMod(pulse.period - begin, period), {0, periods.max});
    }
    return part;
}

} // namespace lanesmith
