#include "core/format/lane_json.h"

#include "core/format/spawn_json.h"

#include <nlohmann/json.hpp>

#include <bit>

namespace lanesmith {
namespace {

constexpr std::string_view autoWord = "auto";
constexpr std::string_view randomWord = "random";

Columns readColumns(ObjectReader& lane, std::string_view key, int width) {
    Columns columns;
    if (const auto list = lane.optional(key)) {
        for (const ValueReader& item :
             list->items(std::string(key) + " entry", 4 * std::size_t{limits::maxWidth})) {
            columns.set(item.column(width));
        }
    }
    return columns;
}

void addColumns(Json& lane, std::string_view key, Columns columns) {
    for (int column = 0; column < limits::maxWidth; ++column) {
        if (columns.contains(column)) {
            lane[std::string(key)].push_back(column);
        }
    }
}

void readPattern(const ValueReader& list, Lane& lane) {
    const FieldSpec& length = *findField(lane.kind, Field::Length);
    for (const ValueReader& item : list.items("object", limits::maxCycle)) {
        ObjectReader object = item.object();
        const int index = lane.pattern.size();
        lane.pattern.add(
            {Tick(object.required("phase").lenientNumber(Unit::Ticks, {0, limits::maxInterval - 1})),
             milliTiles(object.required("length").lenientNumber(length.unit, length.limits))});
        if (Extras extras = object.rest(); !extras.empty()) {
            lane.objectExtras[index] = std::move(extras);
        }
    }
    if (lane.pattern.empty()) {
        list.refuse("one with at least one object in it", Severity::Error);
    }
}

Json patternJson(const Lane& lane) {
    Json list = Json::array();
    for (int index = 0; index < lane.pattern.size(); ++index) {
        const Emission& object = lane.pattern[index];
        list.push_back({{"phase", object.phase.count()},
                        {"length", valueJson(Unit::Tiles, inMilliTiles(object.length))}});
        if (const auto extras = lane.objectExtras.find(index); extras != lane.objectExtras.end()) {
            addExtras(list.back(), extras->second);
        }
    }
    return list;
}

} // namespace

Setting readSetting(const ValueReader& value, const FieldSpec& spec, Extras& rangeExtras) {
    if (spec.unit == Unit::Direction) {
        constexpr std::array words{directionNames[0], directionNames[1], randomWord};
        const std::size_t index = value.keyword(words);
        return words[index] == randomWord ? Setting::random() : Setting::fixed(static_cast<int>(index));
    }
    if (value.isRange()) {
        ObjectReader range = value.object();
        const std::int64_t min = range.required("min").lenientNumber(spec.unit, spec.limits);
        const std::int64_t max = range.required("max").lenientNumber(spec.unit, spec.limits);
        rangeExtras = range.rest();
        return Setting::ranged(min, max);
    }
    if (!spec.byDefault.hasNumbers() && value.isText()) {
        const std::string_view word = spec.allows(Setting::Mode::Auto) ? autoWord : randomWord;
        if (!value.isKeyword(word)) {
            value.refuse("a number without quotes, a range or " + Json(word).dump());
        }
        return spec.byDefault;
    }
    if (value.isKeyword(randomWord) || value.isKeyword(autoWord)) {
        value.refuse("a number or a range; leave it out for its default");
    }
    return Setting::fixed(value.lenientNumber(spec.unit, spec.limits));
}

Json settingJson(const Setting& setting, const FieldSpec& spec) {
    switch (setting.mode) {
    case Setting::Mode::Fixed:
        return valueJson(spec.unit, setting.range.min);
    case Setting::Mode::Ranged:
        return {{"min", valueJson(spec.unit, setting.range.min)},
                {"max", valueJson(spec.unit, setting.range.max)}};
    case Setting::Mode::Auto:
        return autoWord;
    case Setting::Mode::Random:
        return randomWord;
    case Setting::Mode::Unset:
        break;
    }
    return settingJson(spec.byDefault, spec);
}

Lane readLane(const ValueReader& value, int index, int width) {
    ObjectReader object = value.object();
    Lane lane;
    lane.kind = allLaneKinds[object.required("kind").keyword(laneKindNames)];
    const auto key = object.optional("key");
    lane.key = key ? key->number(Unit::Count, {-limits::maxTick, limits::maxTick}) : index;

    if (lane.kind == LaneKind::Grass) {
        lane.blocked = readColumns(object, "blocked", width);
        const Columns rocks = readColumns(object, "rocks", width);
        lane.rocks = rocks & lane.blocked;
        if (lane.rocks != rocks) {
            object.warn("rocks has column " + std::to_string(std::countr_zero((rocks - lane.blocked).bits)) +
                        ", which is left open because blocked does not have it");
        }
    } else if (lane.kind == LaneKind::Pond) {
        lane.pads = readColumns(object, "pads", width);
    } else if (const auto objects = allowsPattern(lane.kind) ? object.optional("objects") : std::nullopt) {
        readPattern(*objects, lane);
    }
    for (const FieldSpec& spec : fieldsOf(lane)) {
        if (const auto setting = object.optional(spec.key)) {
            Extras rangeExtras;
            lane.settings[spec.field] = readSetting(*setting, spec, rangeExtras);
            if (!rangeExtras.empty()) {
                lane.rangeExtras[spec.field] = std::move(rangeExtras);
            }
        }
    }
    readLaneSpawns(object, lane, width);
    lane.extras = object.rest();
    return lane;
}

Json laneJson(const Lane& lane, int index) {
    Json json{{"kind", nameOf(lane.kind)}};
    addColumns(json, "blocked", lane.blocked);
    addColumns(json, "rocks", lane.rocks);
    addColumns(json, "pads", lane.pads);
    for (const FieldSpec& spec : fieldsOf(lane)) {
        const Setting& setting = lane.settings[spec.field];
        if (setting.mode == Setting::Mode::Unset) {
            continue;
        }
        Json& value = json[std::string(spec.key)] = settingJson(setting, spec);
        if (const auto extras = lane.rangeExtras.find(spec.field);
            extras != lane.rangeExtras.end() && value.is_object()) {
            addExtras(value, extras->second);
        }
    }
    if (lane.isPattern()) {
        json["objects"] = patternJson(lane);
    }
    addLaneSpawns(json, lane);
    if (lane.key != index) {
        json["key"] = lane.key;
    }
    addExtras(json, lane.extras);
    return json;
}

} // namespace lanesmith
