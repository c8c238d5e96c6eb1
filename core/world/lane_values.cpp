#include "core/world/lane_values.h"

namespace lanesmith {
namespace {

// Keys for `Dice::with`, beyond the numbers of the fields.
constexpr int layerDice = 1000;
constexpr int objectDice = 1001;

std::int64_t autoInterval(Role role, Speed speed, Distance length) {
    if (role == Role::Bears) {
        return ticksToCover(length + oneTile * 2, speed).count();
    }
    // Slow lanes do not bunch, and fast ones do not become an endless stream.
    constexpr std::int64_t briskSpeed = 4250;
    const std::int64_t paced = 1000 - ceilDiv(600 * std::min(speed.count(), briskSpeed), briskSpeed);
    return std::max(paced, ticksToCover(length, speed).count());
}

std::int64_t autoValue(Role role, Field field, const LaneValues& values) {
    switch (field) {
    case Field::Interval:
        return autoInterval(role, Speed(values[Field::Speed]), milliTiles(values[Field::Length]));
    case Field::Gap:
        return values[Field::Cycle] == 1 ? 1000 : 2000;
    case Field::WarnOn:
        return std::max<std::int64_t>(values[Field::Period] - 300, 0);
    case Field::WarnOff:
        return std::max<std::int64_t>(values[Field::Period] - 100, 1);
    case Field::PulseOn:
        return values[Field::PulsePeriod] / 2;
    default:
        return values[field];
    }
}

} // namespace

Range allowedRange(const Fields& fields, const FieldSpec& spec) {
    const Range stated = fields.effective(spec).range;
    const auto held = [&](std::int64_t value) {
        const bool whole = fields.wantsWholeTiles && spec.step > 1;
        return spec.limits.clamp(whole ? std::max(value / spec.step, std::int64_t{1}) * spec.step : value);
    };
    return {held(stated.min), held(std::max(stated.min, stated.max))};
}

Dice diceOf(const Lane& lane, PartIndex at, Seed seed) {
    Dice dice = Dice(seed).with(lane.key);
    if (at.layer > 0) {
        dice = dice.with(layerDice).with(lane.layer(at.layer).key);
    }
    return at.object < 0 ? dice : diceOfObject(dice, at.object);
}

Dice diceOfObject(Dice ofLayer, int index) {
    return ofLayer.with(objectDice).with(index);
}

LaneValues rollValues(const Fields& fields, Dice dice) {
    LaneValues values;
    for (const FieldSpec& spec : fieldsOf(fields)) {
        if (fields.effective(spec).hasNumbers()) {
            const Range range = allowedRange(fields, spec);
            const bool rollsHere =
                range.min != range.max && (!fields.preset->speedPerObject || spec.field != Field::Speed);
            values[spec.field] =
                rollsHere ? dice.with(spec.field).within(range, spec.stepWithin(range)) : range.min;
        } else if (spec.field == Field::Direction) {
            values[spec.field] = dice.with(spec.field).within(spec.limits);
        }
    }
    workOutAutos(fields, values);
    for (const FieldSpec& spec : fieldsOf(fields)) {
        if (spec.unit == Unit::Ticks && fields.effective(spec).mode == Setting::Mode::Random) {
            const std::int64_t period =
                isOfPulse(spec.field) ? values[Field::PulsePeriod] : periodOf(*fields.preset, values).count();
            values[spec.field] = dice.with(spec.field).fractionOf(period);
        }
    }
    return values;
}

void workOutAutos(const Fields& fields, LaneValues& values) {
    for (const FieldSpec& spec : fieldsOf(fields)) {
        if (fields.effective(spec).mode == Setting::Mode::Auto) {
            values[spec.field] = autoValue(fields.preset->role, spec.field, values);
        }
    }
}

Tick periodOf(const Preset& preset, const LaneValues& values) {
    switch (preset.motion) {
    case Motion::Bursts:
        // A pause of no ticks is an error, but must not become a division by zero in the preview.
        return Tick(std::max<std::int64_t>(pauseOf(values), 1) +
                    (values[Field::Cycle] - 1) * values[Field::Interval]);
    case Motion::Pattern:
    case Motion::Singly:
        return Tick(values[preset.spacing]);
    case Motion::Surface:
        return ticksToCover(oneTile, Speed(values[Field::Speed]));
    case Motion::Stands:
    case Motion::Rides:
    case Motion::OfPattern:
        break;
    }
    return oneTick;
}

Range seatsOfLogs(const Lane& river) {
    Range seats{limits::maxLogTiles, 1};
    river.forEachPart([&](PartIndex at) {
        if (const FieldSpec* length = at.layer == 0 ? findField(river.part(at), Field::Length) : nullptr) {
            const Range lengths = allowedRange(river.part(at), *length);
            seats = {std::min<std::int64_t>(seats.min, seatsOn(milliTiles(lengths.min))),
                     std::max<std::int64_t>(seats.max, seatsOn(milliTiles(lengths.max)))};
        }
    });
    return seats;
}

bool hasRolls(const Lane& lane) {
    bool rolls = false;
    lane.forEachPart([&](PartIndex at) {
        for (const FieldSpec& spec : fieldsOf(lane.part(at))) {
            const Setting setting = lane.part(at).effective(spec);
            rolls |= spec.field == Field::RolledCount ? setting.range.max > 0 : setting.isRolled();
        }
    });
    return rolls;
}

} // namespace lanesmith
