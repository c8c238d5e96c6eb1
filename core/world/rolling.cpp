#include "core/world/rolling.h"

#include "core/world/traffic.h"

namespace lanesmith {
namespace {

/// Each column that may be rolled is as likely as any other.
Columns rollColumns(const Layer& layer, std::int64_t count, int width, Dice dice) {
    Columns columns = layer.columns & Columns::upTo(width);
    const Columns onOffer = count > 0 ? columnsToRoll(layer, width) : Columns();
    std::int64_t left = onOffer.size();
    onOffer.forEach([&](int column) {
        if (dice.with(Field::RolledCount).with(column).within({0, --left}) < count) {
            columns.set(column);
            --count;
        }
    });
    return columns;
}

void emitBursts(RolledLayer& rolled, const Preset& preset) {
    const LaneValues& values = rolled.values;
    rolled.emissionCount = preset.motion == Motion::Bursts ? values[Field::Cycle] : 1;
    // The last of a burst comes as the period ends, and the others an interval apart before it.
    Tick phase(-values[preset.phase]);
    for (Emission& emission : rolled.emissions()) {
        emission = {floorMod(phase, rolled.period), milliTiles(values[Field::Length]), {}, rolled.pulse};
        phase -= Tick(values[Field::Interval]);
    }
}

void emitPattern(RolledLayer& rolled, const Layer& layer, Dice dice) {
    for (int index = 0; index < layer.objectCount(); ++index) {
        const Part& object = layer.objects[index];
        const LaneValues values = rollValues(object, diceOfObject(dice, index));
        rolled.emissionSlots[rolled.emissionCount++] = {
            .phase = floorMod(Tick(values[Field::Phase] - rolled.values[Field::Offset]), rolled.period),
            .length = milliTiles(values[Field::Length]),
            .pulse = object.pulses ? pulseOf(object, values) : rolled.pulse,
            .object = index};
    }
}

/// Whole ticks seldom lay logs end to end exactly, so one may reach a little into the next. It ends there.
void seatLogs(RolledLayer& logs) {
    const std::span emissions = logs.emissions();
    for (std::size_t index = 0; index < emissions.size(); ++index) {
        Emission& log = emissions[index];
        const Tick next =
            index + 1 < emissions.size() ? emissions[index + 1].phase : emissions[0].phase + logs.period;
        const Distance room = logs.slowest * (next - log.phase);
        log.seats = seatsOn(log.length);
        if (room > Distance(0) && room < log.length && log.length < room + logs.slowest * oneTick) {
            log.length = room;
        }
    }
}

void setMoving(RolledLayer& rolled, const Layer& layer, const Fields& fields, Dice dice) {
    const Preset& preset = *fields.preset;
    rolled.direction = static_cast<Direction>(rolled.values[Field::Direction]);
    rolled.slowest = rolled.fastest = Speed(rolled.values[Field::Speed]);
    if (preset.speedPerObject) {
        rolled.fastest = Speed(allowedRange(fields, *findField(fields, Field::Speed)).max);
    }
    rolled.period = periodOf(preset, rolled.values);
    if (preset.motion == Motion::Pattern) {
        emitPattern(rolled, layer, dice);
    } else if (preset.motion != Motion::Surface) {
        emitBursts(rolled, preset);
    }
    std::ranges::sort(rolled.emissions(), {},
                      [](const Emission& emission) { return std::pair(emission.phase, emission.length); });
    if (preset.role == Role::Bears) {
        seatLogs(rolled);
    }
}

/// A rider takes its motion from what it rides, as that was rolled and as a scenario's rules left it.
void mount(RolledLayer& rider, const Layer& layer, const Lane& lane, const RolledLayer& mounts) {
    const auto rides = [&](int object) {
        return layer.mount.empty() || layer.mount == lane.thingOf({0, object});
    };
    rider.columns = rides(-1) ? mounts.columns : Columns();
    rider.direction = mounts.direction;
    rider.slowest = mounts.slowest;
    rider.fastest = mounts.fastest;
    rider.period = mounts.period;
    rider.dice = mounts.dice;
    const Distance from = milliTiles(rider.values[Field::From]);
    for (const Emission& below : mounts.emissions()) {
        if (from < below.length && rides(below.object)) {
            const Distance length = std::min(milliTiles(rider.values[Field::Length]), below.length - from);
            rider.emissionSlots[rider.emissionCount++] = {below.phase, length, from, rider.pulse};
        }
    }
}

Pulse lightOf(const RolledLayer& train, bool staysOn) {
    const LaneValues& values = train.values;
    const Tick off = staysOn ? train.period + ticksToCover(runUp + train.width + train.longest, train.slowest)
                             : Tick(values[Field::WarnOff]);
    return {train.period, std::clamp(off - Tick(values[Field::WarnOn]), Tick(0), train.period),
            floorMod(Tick(values[Field::Counter] - values[Field::WarnOn]), train.period)};
}

void freeze(Part& part, const LaneValues& values) {
    for (const FieldSpec& spec : fieldsOf(part)) {
        Setting& setting = part.settings[spec.field];
        const Range range = part.effective(spec).range;
        if (spec.field == Field::Speed && part.preset->speedPerObject && range.min != range.max) {
            setting = part.effective(spec);
        } else {
            // Rolled columns are written out, like those that were painted.
            setting = spec.field == Field::RolledCount ? Setting() : Setting::fixed(values[spec.field]);
            part.rangeExtras.erase(spec.field);
        }
    }
}

} // namespace

Pulse pulseOf(const Fields& fields, const LaneValues& values) {
    if (!fields.pulses) {
        return {};
    }
    const Tick period(values[Field::PulsePeriod]);
    return {period, std::min(Tick(values[Field::PulseOn]), period),
            floorMod(Tick(values[Field::PulseOffset]), period), Tick(values[Field::PulseWarn])};
}

void rollInto(RolledLane& rolled, const Lane& lane, std::span<const Fields> ruled, int width, Seed seed) {
    rolled.layers.resize(lane.layers.size());
    for (int index = 0; index < lane.layerCount(); ++index) {
        const Layer& layer = lane.layer(index);
        const Fields& fields = ruled.empty() ? layer : ruled[index];
        const Preset& preset = *fields.preset;
        const Dice dice = diceOf(lane, {index}, seed);
        RolledLayer& each = rolled.layer(index) = {.role = preset.role,
                                                   .look = preset.look,
                                                   .death = preset.death,
                                                   .width = oneTile * width,
                                                   .dice = dice.with(Field::Speed).bits(),
                                                   .values = rollValues(fields, dice)};
        each.pulse = pulseOf(fields, each.values);
        if (preset.stands()) {
            each.columns = rollColumns(layer, each.values[Field::RolledCount], width, dice);
        } else if (preset.motion == Motion::Rides) {
            mount(each, layer, lane, rolled.own);
        } else {
            setMoving(each, layer, fields, dice);
        }
    }

    const Fields& fields = ruled.empty() ? lane : ruled.front();
    rolled.kind = fields.preset->kind;
    rolled.ground = fields.preset->ground;
    rolled.width = oneTile * width;
    rolled.rocks = lane.rocks & rolled.own.columns;
    rolled.summarise();
    const Distance run = rolled.drift * rolled.own.values[Field::Offset];
    rolled.tileEdge = Distance(rolled.ground == Ground::Belt ? floorMod(run.count(), oneTile.count()) : 0);
    rolled.light = findField(fields, Field::WarnOn) != nullptr ? lightOf(rolled.own, lane.lightStaysOn)
                                                               : Pulse{.on = Tick(0)};
}

RolledLane rollLane(const Lane& lane, int width, Seed seed) {
    RolledLane rolled;
    rollInto(rolled, lane, {}, width, seed);
    return rolled;
}

Lane frozen(Lane lane, int width, Seed seed) {
    const RolledLane rolled = rollLane(lane, width, seed);
    lane.forEachPart([&](PartIndex at) { freeze(lane.part(at), valuesOf(lane, at, seed)); });
    for (int index = 0; index < lane.layerCount(); ++index) {
        Layer& layer = lane.layer(index);
        layer.columns = layer.preset->stands() ? rolled.layer(index).columns : Columns();
        layer.among = {};
        layer.type.clear();
        layer.inherited.clear();
    }
    return lane;
}

} // namespace lanesmith
