#include "core/format/part_json.h"

#include "core/format/record.h"
#include "core/format/versions.h"

#include <nlohmann/json.hpp>

namespace lanesmith {
namespace {

constexpr std::string_view autoWord = "auto";
constexpr std::string_view randomWord = "random";

/// "on" for "pulse.on".
std::string_view lastKeyOf(const FieldSpec& spec) {
    return spec.key.substr(spec.key.find('.') + 1);
}

void readField(const ValueReader& value, Part& part, const FieldSpec& spec) {
    Extras rangeExtras;
    part.settings[spec.field] = readSetting(value, spec, rangeExtras);
    if (!rangeExtras.empty()) {
        part.rangeExtras[spec.field] = std::move(rangeExtras);
    }
    part.wantsWholeTiles = value.format() == 1 && cutsLogs(part);
}

void readThingAndPulse(ObjectReader& object, Part& part) {
    if (const auto thing = object.optional("thing", 2)) {
        part.thing = codec::Name::read(*thing);
    }
    const auto value = part.preset->mayPulse() ? object.optional("pulse", 2) : std::nullopt;
    if (!value) {
        return;
    }
    ObjectReader pulse = value->object();
    part.pulses = true;
    for (const FieldSpec& spec : fieldsOf(part).subspan(fieldsOf(*part.preset).size())) {
        if (const auto setting = pulse.optional(lastKeyOf(spec))) {
            readField(*setting, part, spec);
        }
    }
    part.pulseExtras = pulse.rest();
}

void readPattern(const ValueReader& list, Layer& layer) {
    layer.preset = layer.preset->respaced;
    for (const ValueReader& item : list.items("object", limits::maxCycle)) {
        ObjectReader object = item.object();
        Part& part = layer.objects.emplace_back();
        part.preset = layer.preset->eachObject;
        for (const FieldSpec& spec : fieldsOf(part)) {
            const ValueReader value = object.required(spec.key);
            value.needFormat(value.isObject() ? 2 : 1);
            readField(value, part, spec);
        }
        readThingAndPulse(object, part);
        part.extras = object.rest();
    }
    if (layer.objects.empty()) {
        list.refuse("one with at least one object in it", Severity::Error);
    }
}

void addPartKeys(Json& json, const Part& part) {
    for (const FieldSpec& spec : fieldsOf(part)) {
        // An object's own two are never left out.
        const bool required = part.preset->motion == Motion::OfPattern && !isOfPulse(spec.field);
        const Setting& setting = part.settings[spec.field];
        if (setting.mode == Setting::Mode::Unset && !required) {
            continue;
        }
        Json& value = (isOfPulse(spec.field) ? json["pulse"] : json)[std::string(lastKeyOf(spec))] =
            settingJson(setting, spec);
        if (const auto extras = part.rangeExtras.find(spec.field);
            extras != part.rangeExtras.end() && value.is_object()) {
            addExtras(value, extras->second);
        }
    }
    if (part.pulses) {
        addExtras(*json.emplace("pulse", Json::object()).first, part.pulseExtras);
    }
}

void addThing(Json& json, const Part& part) {
    if (!part.thing.empty()) {
        json["thing"] = part.thing;
    }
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

Columns readColumns(ObjectReader& object, std::string_view key, int width, int since) {
    Columns columns;
    if (const auto list = object.optional(key, since)) {
        for (const ValueReader& item :
             list->items(std::string(key) + " entry", 4 * std::size_t{limits::maxWidth})) {
            columns.set(item.column(width));
        }
    }
    return columns;
}

void addColumns(Json& json, std::string_view key, Columns columns) {
    columns.forEach([&](int column) { json[std::string(key)].push_back(column); });
}

void readLayerKeys(ObjectReader& object, Layer& layer, int width) {
    if (layer.preset->stands()) {
        layer.columns = readColumns(object, layer.preset->columnsKey, width);
        layer.among = readColumns(object, "rolled_among", width, 2);
    } else if (const auto objects =
                   layer.preset->respaced != nullptr ? object.optional("objects") : std::nullopt) {
        readPattern(*objects, layer);
    }
    for (const FieldSpec& spec : fieldsOf(layer)) {
        if (const auto value = object.optional(spec.key, formatOf(spec.field))) {
            readField(*value, layer, spec);
        }
    }
    readThingAndPulse(object, layer);
}

void addLayerKeys(Json& json, const Layer& layer, Columns rocks) {
    addThing(json, layer);
    addColumns(json, layer.preset->columnsKey, layer.columns);
    addColumns(json, "rocks", rocks);
    addColumns(json, "rolled_among", layer.among);
    addPartKeys(json, layer);
    for (const Part& object : layer.objects) {
        Json& entry = json["objects"].emplace_back(Json::object());
        addThing(entry, object);
        addPartKeys(entry, object);
        addExtras(entry, object.extras);
    }
}

} // namespace lanesmith
