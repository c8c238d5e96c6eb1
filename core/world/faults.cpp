#include "core/world/faults.h"

#include "core/world/spacing_faults.h"

namespace lanesmith {
namespace {

using MaybeFault = std::optional<Fault>;

MaybeFault settingFault(const Fields& fields, const FieldSpec& spec) {
    const Setting setting = fields.effective(spec);
    if (!setting.hasNumbers()) {
        return std::nullopt;
    }
    const std::string key(spec.key);
    for (const std::int64_t value : {setting.range.min, setting.range.max}) {
        if (!spec.limits.contains(value)) {
            return faultIn(spec.field, outOfRangeText(key, spec.unit, value, spec.limits));
        }
        if (fields.wantsWholeTiles && value % spec.step != 0) {
            return faultIn(spec.field,
                           key + " is " + valueText(spec.unit, value) +
                               ", and must be a whole number unless the file's format is raised to 2");
        }
    }
    if (setting.range.min > setting.range.max) {
        return faultIn(spec.field, key + " has a min of " + valueText(spec.unit, setting.range.min) +
                                       ", which is above its max of " +
                                       valueText(spec.unit, setting.range.max));
    }
    return std::nullopt;
}

MaybeFault fieldsFault(const Fields& fields) {
    for (const FieldSpec& spec : fieldsOf(fields)) {
        if (MaybeFault fault = settingFault(fields, spec)) {
            return fault;
        }
    }
    if (fields.pulses && rangeOf(fields, Field::PulseOn).max > rangeOf(fields, Field::PulsePeriod).min) {
        return faultIn(Field::PulseOn, "pulse.on is " + std::to_string(rangeOf(fields, Field::PulseOn).max) +
                                           ", and must not be above the pulse's period of " +
                                           std::to_string(rangeOf(fields, Field::PulsePeriod).min));
    }
    return std::nullopt;
}

MaybeFault columnsFault(const Layer& layer, int width) {
    using Listed = std::pair<std::string_view, Columns>;
    for (const auto& [key, columns] :
         {Listed(layer.preset->columnsKey, layer.columns), Listed("rolled_among", layer.among)}) {
        if (const Columns outside = columns - Columns::upTo(width); !outside.empty()) {
            return Fault{.cause = std::string(key) + " has column " +
                                  std::to_string(std::countr_zero(outside.bits)) +
                                  ", and columns must be from 0 to " + std::to_string(width - 1)};
        }
    }
    const int free = columnsToRoll(layer, width).size();
    if (const std::int64_t most = rangeOf(layer, Field::RolledCount).max; most > free) {
        return faultIn(Field::RolledCount, "rolled_count is " + std::to_string(most) +
                                               ", and must not be above the " + std::to_string(free) +
                                               " columns that are free to roll");
    }
    return std::nullopt;
}

MaybeFault riderFault(const Layer& rider, const Lane& lane) {
    if (!belongsOn(rider, lane)) {
        return Fault{.cause = "it has nothing to ride: the lane has no vehicles, logs or pads"};
    }
    bool mounted = false;
    lane.forEachPart([&](PartIndex at) { mounted |= at.layer == 0 && lane.thingOf(at) == rider.mount; });
    if (!rider.mount.empty() && !mounted) {
        return Fault{.cause =
                         "it has nothing to ride: none of the lane's objects is the thing that it names"};
    }
    const std::int64_t speed = lane.preset->moves() ? rangeOf(lane, Field::Speed).max : 0;
    if (Speed(speed) * oneTick > milliTiles(rangeOf(rider, Field::Length).min)) {
        return faultIn(Field::Length, "at speed " + valueText(Unit::TilesPerSecond, speed) +
                                          ", it moves further than its own length in one tick");
    }
    return std::nullopt;
}

/// Whole ticks cannot lay logs of any length and speed exactly end to end, so one that is spaced by hand may
/// reach into the next by less than it moves in a tick.
Tick leewayOf(const Layer& layer) {
    const bool byHand = layer.isPattern() || layer.settings[Field::Interval].hasNumbers();
    return layer.preset->role == Role::Bears && byHand ? oneTick : Tick(0);
}

MaybeFault layerFault(const Lane& lane, const Layer& layer, int width) {
    if (!layer.type.empty() && layer.inherited.empty()) {
        return Fault{.cause = std::string("its type is not among the ") +
                              (&layer == &lane ? "lane_types" : "things") + " of project.json"};
    }
    if (MaybeFault fault = fieldsFault(layer)) {
        return fault;
    }
    for (int index = 0; index < layer.objectCount(); ++index) {
        if (MaybeFault fault = fieldsFault(layer.objects[index])) {
            fault->part.object = index;
            fault->cause.insert(0, "object " + std::to_string(index) + ": ");
            return fault;
        }
    }
    const Preset& preset = *layer.preset;
    if (preset.role == Role::Blocks && !belongsOn(layer, lane)) {
        return Fault{.cause = "a layer that blocks cannot stand on a " + std::string(nameOf(lane.kind()))};
    }
    switch (preset.motion) {
    case Motion::Stands:
        return columnsFault(layer, width);
    case Motion::Rides:
        return riderFault(layer, lane);
    case Motion::Bursts:
    case Motion::Pattern:
    case Motion::Singly:
        return spacingFaultOf(layer, width, leewayOf(layer));
    case Motion::Surface:
    case Motion::OfPattern:
        break;
    }
    return std::nullopt;
}

} // namespace

std::optional<Fault> faultOf(const Lane& lane, int width) {
    for (int index = 0; index < lane.layerCount(); ++index) {
        if (MaybeFault fault = layerFault(lane, lane.layer(index), width)) {
            fault->part.layer = index;
            fault->cause.insert(0, index > 0 ? "layer " + std::to_string(index - 1) + ": " : "");
            return fault;
        }
    }
    return std::nullopt;
}

bool belongsOn(const Layer& layer, const Lane& lane) {
    const Preset& below = *lane.preset;
    if (layer.preset->motion == Motion::Rides) {
        return below.motion != Motion::Surface && below.role != Role::Blocks;
    }
    return layer.preset->role != Role::Blocks || below.ground == Ground::Land || below.stands();
}

bool laysLogsEndToEnd(const Lane& lane) {
    return leewayOf(lane) > Tick(0) && !layerFault(lane, lane, limits::maxWidth) &&
           spacingFaultOf(lane, limits::maxWidth, Tick(0));
}

std::optional<std::string> startFaultOf(const Chunk& chunk, const Rules& rules) {
    if (rules.startColumn < chunk.width()) {
        return std::nullopt;
    }
    return "the project's start_column is " + std::to_string(rules.startColumn.value_or(0)) +
           ", and this chunk's columns are from 0 to " + std::to_string(chunk.width() - 1);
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
