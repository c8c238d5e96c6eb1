#include "core/world/faults.h"

#include "core/world/traffic.h"

#include <bit>

namespace lanesmith {
namespace {

using MaybeFault = std::optional<Fault>;

Fault faultIn(Field field, std::string cause) {
    return {.field = field, .cause = std::move(cause)};
}

/// "speed 3, cycle 2 and length 1.5", leaving out the fields that the kind lacks.
std::string quoted(LaneKind kind, const LaneValues& values, std::initializer_list<Field> fields) {
    std::vector<std::string> parts;
    for (const Field field : fields) {
        if (const FieldSpec* spec = findField(kind, field)) {
            parts.push_back(std::string(spec->key) + ' ' + valueText(spec->unit, values[field]));
        }
    }
    std::string text = parts.front();
    for (std::size_t i = 1; i < parts.size(); ++i) {
        text += (i + 1 == parts.size() ? " and " : ", ") + parts[i];
    }
    return text;
}

MaybeFault columnFault(const LaneDesign& lane, int width) {
    const Columns outside = (lane.blocked | lane.pads) - Columns::upTo(width);
    if (outside.empty()) {
        return std::nullopt;
    }
    return Fault{.cause = std::string(lane.kind == LaneKind::Pond ? "pads" : "blocked") + " has column " +
                          std::to_string(std::countr_zero(outside.bits)) +
                          ", and columns must be from 0 to " + std::to_string(width - 1)};
}

MaybeFault settingFault(const FieldSpec& spec, const Setting& setting) {
    if (!setting.hasNumbers()) {
        return std::nullopt;
    }
    const std::string key(spec.key);
    for (const std::int64_t value : {setting.range.min, setting.range.max}) {
        if (!spec.limits.contains(value)) {
            return faultIn(spec.field, outOfRangeText(key, spec.unit, value, spec.limits));
        }
        if (value % spec.step != 0) {
            return faultIn(spec.field,
                           key + " is " + valueText(spec.unit, value) + ", and must be a whole number");
        }
    }
    if (setting.range.min > setting.range.max) {
        return faultIn(spec.field, key + " has a min of " + valueText(spec.unit, setting.range.min) +
                                       ", which is above its max of " +
                                       valueText(spec.unit, setting.range.max));
    }
    return std::nullopt;
}

MaybeFault burstFault(LaneKind kind, const LaneValues& values) {
    constexpr Range allowed{1, limits::maxInterval};
    if (!allowed.contains(values[Field::Interval])) {
        return faultIn(Field::Interval, "at " + quoted(kind, values, {Field::Speed, Field::Length}) + ", " +
                                            outOfRangeText("the auto interval", Unit::Ticks,
                                                           values[Field::Interval], allowed));
    }
    if (!allowed.contains(pauseOf(values))) {
        return faultIn(Field::Gap,
                       "at " + quoted(kind, values, {Field::Gap, Field::Interval}) + ", " +
                           outOfRangeText("the pause in ticks", Unit::Ticks, pauseOf(values), allowed));
    }
    return std::nullopt;
}

MaybeFault lightFault(const LaneValues& values) {
    if (values[Field::WarnOff] > values[Field::Period]) {
        return faultIn(Field::WarnOff, "warn_off is " + std::to_string(values[Field::WarnOff]) +
                                           ", and must not be above the period of " +
                                           std::to_string(values[Field::Period]));
    }
    if (values[Field::WarnOn] >= values[Field::WarnOff]) {
        return faultIn(Field::WarnOn, "warn_on is " + std::to_string(values[Field::WarnOn]) +
                                          ", and must be below warn_off, which is " +
                                          std::to_string(values[Field::WarnOff]));
    }
    return std::nullopt;
}

/// What is wrong with one choice of values.
MaybeFault valuesFault(LaneKind kind, const LaneValues& values) {
    const bool inBursts = allowsPattern(kind);
    if (MaybeFault fault = inBursts ? burstFault(kind, values) : std::nullopt) {
        return fault;
    }
    if (MaybeFault fault = kind == LaneKind::Rail ? lightFault(values) : std::nullopt) {
        return fault;
    }

    const Speed speed(values[Field::Speed]);
    const Distance length = milliTiles(values[Field::Length]);
    if (speed * oneTick > length) {
        return faultIn(Field::Length, "at " + quoted(kind, values, {Field::Speed, Field::Length}) +
                                          ", an object moves further than its own length in one tick");
    }
    const Field spacing = kind == LaneKind::Rail ? Field::Period : Field::Interval;
    if ((!inBursts || values[Field::Cycle] > 1) && speed * Tick(values[spacing]) < length) {
        return faultIn(spacing,
                       "objects overlap at " + quoted(kind, values, {Field::Speed, spacing, Field::Length}));
    }
    if (inBursts && speed * Tick(pauseOf(values)) < length) {
        return faultIn(values[Field::Gap] < 1000 ? Field::Gap : spacing,
                       "objects overlap at " +
                           quoted(kind, values, {Field::Speed, spacing, Field::Gap, Field::Length}));
    }
    return std::nullopt;
}

/// Tries both ends of every range in `specs`, in every combination.
MaybeFault cornerFault(const LaneDesign& lane, std::span<const FieldSpec> specs, LaneValues values) {
    if (specs.empty()) {
        workOutAutos(lane, values);
        return valuesFault(lane.kind, values);
    }
    const Range range = lane.effective(specs.front()).range;
    values[specs.front().field] = range.min;
    MaybeFault fault = cornerFault(lane, specs.subspan(1), values);
    if (!fault && range.max != range.min) {
        values[specs.front().field] = range.max;
        fault = cornerFault(lane, specs.subspan(1), values);
    }
    return fault;
}

Range rangeOf(const LaneDesign& lane, Field field) {
    return lane.effective(*findField(lane, field)).range;
}

/// An auto interval shrinks in steps as the speed rises. With a gap below 1, objects can therefore overlap
/// in the middle of a range and at neither end, and only trying every speed is exact.
MaybeFault shortGapFault(const LaneDesign& lane) {
    const Setting& gap = lane.settings[Field::Gap];
    if (!gap.hasNumbers() || gap.range.min >= 1000 || lane.settings[Field::Interval].hasNumbers()) {
        return std::nullopt;
    }
    const bool logs = lane.kind == LaneKind::River;
    const Range speeds = rangeOf(lane, Field::Speed);
    const Range lengths = rangeOf(lane, Field::Length);
    LaneValues values;
    values[Field::Cycle] = 1;
    values[Field::Gap] = gap.range.min;
    // On a road the longest vehicle is always the worst.
    for (std::int64_t length = lengths.max; length >= (logs ? lengths.min : lengths.max); length -= 1000) {
        // Rounding the pause down costs logs less than one tick's travel of the water between them.
        const Distance water = milliTiles(length + 2000) * gap.range.min / 1000 - milliTiles(length);
        values[Field::Length] = length;
        for (std::int64_t speed = std::max(speeds.min, logs ? water.count() : 0); speed <= speeds.max;
             ++speed) {
            values[Field::Speed] = speed;
            workOutAutos(lane, values);
            if (MaybeFault fault = valuesFault(lane.kind, values)) {
                return fault;
            }
        }
    }
    return std::nullopt;
}

MaybeFault catchUpFault(const LaneDesign& lane, int width) {
    const Range speeds = rangeOf(lane, Field::Speed);
    LaneValues values;
    values[Field::Interval] = rangeOf(lane, Field::Interval).min;
    values[Field::Length] = rangeOf(lane, Field::Length).max;

    const Speed slow(speeds.min);
    const Distance length = milliTiles(values[Field::Length]);
    const Tick lastOnField = ticksToCover(runUp + oneTile * width + length, slow) - oneTick;
    if (Speed(speeds.max) * (lastOnField - Tick(values[Field::Interval])) <= slow * lastOnField - length) {
        return std::nullopt;
    }
    return faultIn(Field::Interval,
                   "cars overlap: one at speed " + valueText(Unit::TilesPerSecond, speeds.max) +
                       " catches one at speed " + valueText(Unit::TilesPerSecond, speeds.min) +
                       " on the field, at " + quoted(lane.kind, values, {Field::Interval, Field::Length}));
}

/// What is wrong with one object of a pattern, alone or with another that follows it.
MaybeFault objectFault(const LaneDesign& lane, int index) {
    const Emission& object = lane.pattern[index];
    const Range speeds = rangeOf(lane, Field::Speed);
    const Tick period(rangeOf(lane, Field::Period).min);
    const auto atSpeed = [](std::int64_t speed) {
        return "at speed " + valueText(Unit::TilesPerSecond, speed);
    };

    const Setting length = Setting::fixed(inMilliTiles(object.length));
    if (MaybeFault fault = settingFault(*findField(lane.kind, Field::Length), length)) {
        return Fault{.cause = fault->cause};
    }
    if (!TickSpan{Tick(0), period}.contains(object.phase)) {
        return faultIn(Field::Period,
                       outOfRangeText("phase", Unit::Ticks, object.phase.count(), {0, period.count() - 1}));
    }
    if (Speed(speeds.max) * oneTick > object.length) {
        return faultIn(Field::Speed,
                       atSpeed(speeds.max) + ", it moves further than its own length in one tick");
    }
    for (int other = 0; other < lane.pattern.size(); ++other) {
        const Tick behind =
            other == index ? period : floorMod(lane.pattern[other].phase - object.phase, period);
        if (lane.pattern[other].phase < period && Speed(speeds.min) * behind < object.length) {
            return faultIn(Field::Speed, "it overlaps object " + std::to_string(other) + ' ' +
                                             atSpeed(speeds.min) + " and period " +
                                             std::to_string(period.count()));
        }
    }
    return std::nullopt;
}

MaybeFault patternFault(const LaneDesign& lane) {
    for (int index = 0; index < lane.pattern.size(); ++index) {
        if (MaybeFault fault = objectFault(lane, index)) {
            fault->cause.insert(0, "object " + std::to_string(index) + ": ");
            return fault;
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Fault> faultOf(const LaneDesign& lane, int width) {
    if (!isMoving(lane.kind)) {
        return columnFault(lane, width);
    }
    for (const FieldSpec& spec : fieldsOf(lane)) {
        if (MaybeFault fault = settingFault(spec, lane.effective(spec))) {
            return fault;
        }
    }
    if (lane.isPattern()) {
        return patternFault(lane);
    }
    if (MaybeFault fault = cornerFault(lane, fieldsOf(lane), {})) {
        return fault;
    }
    return lane.kind == LaneKind::Police ? catchUpFault(lane, width) : shortGapFault(lane);
}

std::vector<Fault> faultsOf(const Chunk& chunk) {
    std::vector<Fault> faults;
    for (int index = 0; index < chunk.laneCount(); ++index) {
        if (MaybeFault fault = faultOf(chunk.lanes[index], chunk.width())) {
            fault->lane = index;
            faults.push_back(std::move(*fault));
        }
    }
    return faults;
}

} // namespace lanesmith
