#include "core/world/lane_values.h"

#include "core/world/dice.h"

namespace lanesmith {
namespace {

std::int64_t autoInterval(LaneKind kind, Speed speed, Distance length) {
    if (kind == LaneKind::River) {
        return ticksToCover(length + oneTile * 2, speed).count();
    }
    // Slow lanes do not bunch, and fast ones do not become an endless stream.
    constexpr std::int64_t briskSpeed = 4250;
    const std::int64_t paced = 1000 - ceilDiv(600 * std::min(speed.count(), briskSpeed), briskSpeed);
    return std::max(paced, ticksToCover(length, speed).count());
}

std::int64_t autoValue(LaneKind kind, Field field, const LaneValues& values) {
    switch (field) {
    case Field::Interval:
        return autoInterval(kind, Speed(values[Field::Speed]), milliTiles(values[Field::Length]));
    case Field::Gap:
        return values[Field::Cycle] == 1 ? 1000 : 2000;
    case Field::WarnOn:
        return std::max<std::int64_t>(values[Field::Period] - 300, 0);
    case Field::WarnOff:
        return std::max<std::int64_t>(values[Field::Period] - 100, 1);
    default:
        return values[field];
    }
}

} // namespace

Range allowedRange(const LaneDesign& lane, const FieldSpec& spec) {
    const Range stated = lane.effective(spec).range;
    return {spec.held(stated.min), spec.held(std::max(stated.min, stated.max))};
}

LaneValues rollValues(const LaneDesign& lane, Seed seed) {
    const Dice dice = Dice(seed).with(lane.key);
    LaneValues values;
    bool randomOffset = false;
    for (const FieldSpec& spec : fieldsOf(lane)) {
        const Setting setting = lane.effective(spec);
        if (setting.hasNumbers()) {
            const Range range = allowedRange(lane, spec);
            const bool perCar = lane.kind == LaneKind::Police && spec.field == Field::Speed;
            values[spec.field] = perCar ? range.min : dice.with(spec.field).within(range, spec.step);
        } else if (spec.field == Field::Direction) {
            values[spec.field] = dice.with(spec.field).within(spec.limits);
        } else if (spec.field == Field::Offset) {
            randomOffset = true;
        }
    }
    workOutAutos(lane, values);
    if (lane.isPattern()) {
        values[Field::Cycle] = lane.pattern.size();
        values[Field::Interval] = ceilDiv(values[Field::Period], lane.pattern.size());
    }
    if (randomOffset) {
        values[Field::Offset] = dice.with(Field::Offset).fractionOf(periodOf(lane.kind, values).count());
    }
    return values;
}

void workOutAutos(const LaneDesign& lane, LaneValues& values) {
    for (const FieldSpec& spec : fieldsOf(lane)) {
        if (lane.effective(spec).mode == Setting::Mode::Auto) {
            values[spec.field] = autoValue(lane.kind, spec.field, values);
        }
    }
}

Tick periodOf(LaneKind kind, const LaneValues& values) {
    switch (kind) {
    case LaneKind::Road:
    case LaneKind::River:
        if (values[Field::Period] > 0) {
            return Tick(values[Field::Period]); // Only a pattern has one.
        }
        // A pause of no ticks is an error, but must not become a division by zero in the preview.
        return Tick(std::max<std::int64_t>(pauseOf(values), 1) +
                    (values[Field::Cycle] - 1) * values[Field::Interval]);
    case LaneKind::Police:
        return Tick(values[Field::Interval]);
    case LaneKind::Rail:
        return Tick(values[Field::Period]);
    case LaneKind::Grass:
    case LaneKind::Pond:
        break;
    }
    return oneTick;
}

bool hasRolls(const LaneDesign& lane) {
    return std::ranges::any_of(fieldsOf(lane),
                               [&](const FieldSpec& spec) { return lane.effective(spec).isRolled(); });
}

} // namespace lanesmith
