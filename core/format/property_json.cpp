#include "core/format/property_json.h"

#include "core/format/record.h"

#include <cmath>

namespace lanesmith {
namespace {

using namespace codec;

std::optional<PropertyValue> propertyValueOf(const Json& json) {
    if (json.is_number()) {
        return json.get<double>();
    }
    if (json.is_boolean()) {
        return json.get<bool>();
    }
    return json.is_string() ? std::optional<PropertyValue>(json.get<std::string>()) : std::nullopt;
}

struct AnyNumber {
    [[nodiscard]] static double read(const ValueReader& value) {
        if (!value.json().is_number()) {
            value.refuse("a number");
        }
        return value.json().get<double>();
    }
    /// A whole number has no point, so that a game may read it as an integer.
    [[nodiscard]] static Json write(double number) {
        const bool whole = number == std::floor(number) && std::abs(number) < 0x1p63;
        return whole ? Json(static_cast<std::int64_t>(number)) : Json(number);
    }
};

struct AnyValue {
    [[nodiscard]] static PropertyValue read(const ValueReader& value) {
        std::optional<PropertyValue> read = propertyValueOf(value.json());
        if (!read) {
            value.refuse("a number, text, true or false");
        }
        return std::move(*read);
    }
    [[nodiscard]] static Json write(const PropertyValue& value) {
        const auto* number = std::get_if<double>(&value);
        return number != nullptr ? AnyNumber::write(*number)
                                 : std::visit([](const auto& held) { return Json(held); }, value);
    }
};

void declarationKeys(Keys<Declaration>& key) {
    key.required("name", &Declaration::name, Id());
    key.required("type", &Declaration::type, Keyword<PropertyType>{propertyTypeNames});
    key.required("on", &Declaration::on, List{"holder", holderNames.size(), Keyword<Holder>{holderNames}});
    key("default", &Declaration::statedDefault, AnyValue());
    key("min", &Declaration::min, AnyNumber());
    key("max", &Declaration::max, AnyNumber());
    key("whole", &Declaration::whole, Flag());
    key("options", &Declaration::options, List{"option", limits::maxDefinitions, Id()});
    key("help", &Declaration::help, Text());
    const std::optional<std::string> fault = key.record().fault();
    key.expect(!fault, printable(fault.value_or("")));
}

constexpr List declarationList{"declared property", limits::maxDefinitions, Record{declarationKeys}};

void declarationListKeys(Keys<ProjectSettings> key) {
    key("declared_properties", &ProjectSettings::declarations, declarationList, 2);
    for (const Declaration& declaration : key.record().declarations) {
        key.expect(findDeclaration(key.record().declarations, declaration.name) == &declaration,
                   "two declared properties have the name " + inQuotes(declaration.name));
    }
}

Json parsedProperties(std::string_view json) {
    return json.empty() ? Json::object() : parseJson(json, limits::pack.nesting);
}

void editProperties(Extras& extras, const std::function<void(Json&)>& edit) {
    const Json before = parsedProperties(propertiesIn(extras));
    Json after = before;
    if (after.is_object()) {
        edit(after);
    }
    if (after != before) {
        putProperties(extras, after);
    }
}

} // namespace

void readDeclarations(ObjectReader& object, ProjectSettings& settings) {
    declarationListKeys({object, settings});
}

void addDeclarations(Json& json, const ProjectSettings& settings) {
    declarationListKeys({settings, json});
}

std::string declarationsText(Declarations declarations) {
    for (Declaration& declaration : declarations) {
        declaration.statedDefault = declaration.byDefault();
    }
    return declarationList.write(declarations).dump();
}

std::optional<std::vector<StatedProperty>> statedProperties(const Extras& extras) {
    const Json json = parsedProperties(propertiesIn(extras));
    if (!json.is_object()) {
        return std::nullopt;
    }
    std::vector<StatedProperty> stated;
    for (const auto& item : json.items()) {
        stated.push_back({item.key(), propertyValueOf(item.value()), shownValue(item.value())});
    }
    return stated;
}

std::optional<StatedProperty> statedProperty(const Extras& extras, std::string_view name) {
    const Json json = parsedProperties(propertiesIn(extras));
    const auto found = json.find(name);
    if (found == json.end()) {
        return std::nullopt;
    }
    return StatedProperty{std::string(name), propertyValueOf(*found), shownValue(*found)};
}

void putProperties(Extras& extras, const Json& object) {
    auto found = std::ranges::find(extras, propertiesKey, &Extra::key);
    found = found == extras.end() ? extras.insert(found, {std::string(propertiesKey)}) : found;
    found->json = object.dump();
    if (object.empty()) {
        extras.erase(found);
    }
}

void stateProperty(Extras& extras, const std::string& name, const std::optional<PropertyValue>& value) {
    editProperties(extras, [&](Json& json) {
        if (value) {
            json[name] = AnyValue::write(*value);
        } else {
            json.erase(name);
        }
    });
}

void renameProperty(Extras& extras, const std::string& from, const std::string& to) {
    editProperties(extras, [&](Json& json) {
        // It keeps its place, so that the diff is of the name alone.
        Json renamed = Json::object();
        for (const auto& item : json.items()) {
            renamed[item.key() == from ? to : item.key()] = item.value();
        }
        json = std::move(renamed);
    });
}

std::string completedProperties(std::string_view json, Holder holder, const Declarations& declarations) {
    Json object = parsedProperties(json);
    if (!object.is_object()) {
        return std::string(json);
    }
    for (const Declaration& declaration : declarations) {
        if (declaration.appliesTo(holder)) {
            Json& member = object[declaration.name];
            if (const auto value = propertyValueOf(member); !value || !declaration.takes(*value)) {
                member = AnyValue::write(declaration.byDefault());
            }
        }
    }
    return object.empty() ? std::string(json) : object.dump();
}

} // namespace lanesmith
