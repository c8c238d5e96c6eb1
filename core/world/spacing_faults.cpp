#include "core/world/spacing_faults.h"

#include "core/world/traffic.h"

namespace lanesmith {
namespace {

/// "speed 3, cycle 2 and length 1.5", leaving out the fields that the kind lacks.
std::string quoted(const Preset& preset, const LaneValues& values, std::initializer_list<Field> fields) {
    std::vector<std::string> parts;
    for (const Field field : fields) {
        if (const FieldSpec* spec = findField(preset.fields, field)) {
            parts.push_back(std::string(spec->key) + ' ' + valueText(spec->unit, values[field]));
        }
    }
    std::string text = parts.front();
    for (std::size_t i = 1; i < parts.size(); ++i) {
        text += (i + 1 == parts.size() ? " and " : ", ") + parts[i];
    }
    return text;
}

std::optional<Fault> burstFault(const Preset& preset, const LaneValues& values) {
    constexpr Range allowed{1, limits::maxInterval};
    if (!allowed.contains(values[Field::Interval])) {
        return faultIn(Field::Interval, "at " + quoted(preset, values, {Field::Speed, Field::Length}) + ", " +
                                            outOfRangeText("the auto interval", Unit::Ticks,
                                                           values[Field::Interval], allowed));
    }
    if (!allowed.contains(pauseOf(values))) {
        return faultIn(Field::Gap,
                       "at " + quoted(preset, values, {Field::Gap, Field::Interval}) + ", " +
                           outOfRangeText("the pause in ticks", Unit::Ticks, pauseOf(values), allowed));
    }
    return std::nullopt;
}

std::optional<Fault> lightFault(const LaneValues& values) {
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

/// Whether an object of this length reaches into one that comes `behind` it.
bool overlaps(Speed speed, Tick behind, Distance length, Tick leeway) {
    return speed * behind < length && (behind == Tick(0) || speed * (behind + leeway) <= length);
}

/// What is wrong with one choice of values.
std::optional<Fault> valuesFault(const Preset& preset, const LaneValues& values, Tick leeway) {
    const bool inBursts = preset.motion == Motion::Bursts;
    if (std::optional<Fault> fault = inBursts ? burstFault(preset, values) : std::nullopt) {
        return fault;
    }
    if (std::optional<Fault> fault =
            findField(preset.fields, Field::WarnOn) != nullptr ? lightFault(values) : std::nullopt) {
        return fault;
    }

    const Speed speed(values[Field::Speed]);
    const Distance length = milliTiles(values[Field::Length]);
    if (speed * oneTick > length) {
        return faultIn(Field::Length, "at " + quoted(preset, values, {Field::Speed, Field::Length}) +
                                          ", an object moves further than its own length in one tick");
    }
    const Field spacing = preset.spacing;
    if ((!inBursts || values[Field::Cycle] > 1) && overlaps(speed, Tick(values[spacing]), length, leeway)) {
        return faultIn(spacing, "objects overlap at " +
                                    quoted(preset, values, {Field::Speed, spacing, Field::Length}));
    }
    if (inBursts && overlaps(speed, Tick(pauseOf(values)), length, leeway)) {
        return faultIn(values[Field::Gap] < 1000 ? Field::Gap : spacing,
                       "objects overlap at " +
                           quoted(preset, values, {Field::Speed, spacing, Field::Gap, Field::Length}));
    }
    return std::nullopt;
}

/// Tries both ends of every range in `specs`, in every combination.
std::optional<Fault> cornerFault(const Layer& layer, std::span<const FieldSpec> specs, LaneValues values,
                                 Tick leeway) {
    if (specs.empty()) {
        workOutAutos(layer, values);
        return valuesFault(*layer.preset, values, leeway);
    }
    const Range range = layer.effective(specs.front()).range;
    values[specs.front().field] = range.min;
    std::optional<Fault> fault = cornerFault(layer, specs.subspan(1), values, leeway);
    if (!fault && range.max != range.min) {
        values[specs.front().field] = range.max;
        fault = cornerFault(layer, specs.subspan(1), values, leeway);
    }
    return fault;
}

/// An auto interval shrinks in steps as the speed rises. With a gap below 1, objects can therefore overlap
/// in the middle of a range and at neither end, and only trying every speed is exact.
std::optional<Fault> shortGapFault(const Layer& layer, Tick leeway) {
    const Setting& gap = layer.settings[Field::Gap];
    if (!gap.hasNumbers() || gap.range.min >= 1000 || layer.settings[Field::Interval].hasNumbers()) {
        return std::nullopt;
    }
    const bool logs = layer.preset->role == Role::Bears;
    const Range speeds = rangeOf(layer, Field::Speed);
    const Range lengths = rangeOf(layer, Field::Length);
    LaneValues values;
    values[Field::Cycle] = 1;
    values[Field::Gap] = gap.range.min;
    // But for whole logs, the longest is taken to be the worst.
    const bool everyLength = logs && lengths.min % 1000 == 0 && lengths.max % 1000 == 0;
    for (std::int64_t length = lengths.max; length >= (everyLength ? lengths.min : lengths.max);
         length -= 1000) {
        // Rounding the pause down costs logs less than one tick's travel of the water between them.
        const Distance water = milliTiles(length + 2000) * gap.range.min / 1000 - milliTiles(length);
        values[Field::Length] = length;
        for (std::int64_t speed = std::max(speeds.min, logs ? water.count() : 0); speed <= speeds.max;
             ++speed) {
            values[Field::Speed] = speed;
            workOutAutos(layer, values);
            if (std::optional<Fault> fault = valuesFault(*layer.preset, values, leeway)) {
                return fault;
            }
        }
    }
    return std::nullopt;
}

std::optional<Fault> catchUpFault(const Layer& layer, int width) {
    const Range speeds = rangeOf(layer, Field::Speed);
    LaneValues values;
    values[Field::Interval] = rangeOf(layer, Field::Interval).min;
    values[Field::Length] = rangeOf(layer, Field::Length).max;

    const Speed slow(speeds.min);
    const Distance length = milliTiles(values[Field::Length]);
    const Tick lastOnField = ticksToCover(runUp + oneTile * width + length, slow) - oneTick;
    if (Speed(speeds.max) * (lastOnField - Tick(values[Field::Interval])) <= slow * lastOnField - length) {
        return std::nullopt;
    }
    return faultIn(Field::Interval, "cars overlap: one at speed " +
                                        valueText(Unit::TilesPerSecond, speeds.max) +
                                        " catches one at speed " +
                                        valueText(Unit::TilesPerSecond, speeds.min) + " on the field, at " +
                                        quoted(*layer.preset, values, {Field::Interval, Field::Length}));
}

/// The least time by which an object can follow another, given the phases that each may have.
Tick leastHeadway(Range ahead, Range behind, Tick period) {
    const Range apart{behind.min - ahead.max, behind.max - ahead.min};
    return apart.contains(0) ? Tick(0) : floorMod(Tick(apart.min), period);
}

/// What is wrong with one object of a pattern, alone or with another that follows it.
std::optional<Fault> objectFault(const Layer& layer, int index, Tick leeway) {
    const Range phases = rangeOf(layer.objects[index], Field::Phase);
    const Range lengths = rangeOf(layer.objects[index], Field::Length);
    const Range speeds = rangeOf(layer, Field::Speed);
    const Tick period(rangeOf(layer, Field::Period).min);
    const auto atSpeed = [](std::int64_t speed) {
        return "at speed " + valueText(Unit::TilesPerSecond, speed);
    };

    if (Tick(phases.max) >= period) {
        return faultIn(Field::Period,
                       outOfRangeText("phase", Unit::Ticks, phases.max, {0, period.count() - 1}));
    }
    if (Speed(speeds.max) * oneTick > milliTiles(lengths.min)) {
        return faultIn(Field::Speed,
                       atSpeed(speeds.max) + ", it moves further than its own length in one tick");
    }
    for (int other = 0; other < layer.objectCount(); ++other) {
        const Range others = rangeOf(layer.objects[other], Field::Phase);
        const Tick behind = other == index ? period : leastHeadway(phases, others, period);
        if (Tick(others.max) < period &&
            overlaps(Speed(speeds.min), behind, milliTiles(lengths.max), leeway)) {
            return faultIn(Field::Speed, "it overlaps object " + std::to_string(other) + ' ' +
                                             atSpeed(speeds.min) + " and period " +
                                             std::to_string(period.count()));
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Fault> spacingFaultOf(const Layer& layer, int width, Tick leeway) {
    if (layer.isPattern()) {
        for (int index = 0; index < layer.objectCount(); ++index) {
            if (std::optional<Fault> fault = objectFault(layer, index, leeway)) {
                fault->cause.insert(0, "object " + std::to_string(index) + ": ");
                return fault;
            }
        }
        return std::nullopt;
    }
    if (std::optional<Fault> fault = cornerFault(layer, fieldsOf(*layer.preset), {}, leeway)) {
        return fault;
    }
    return layer.preset->speedPerObject ? catchUpFault(layer, width) : shortGapFault(layer, leeway);
}

} // namespace lanesmith
