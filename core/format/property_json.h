#pragma once

#include "core/format/reader.h"
#include "core/model/project.h"

namespace lanesmith {

void readDeclarations(ObjectReader& object, ProjectSettings& settings);
void addDeclarations(Json& json, const ProjectSettings& settings);
/// As the list in `project.json`, but with each default spelt out.
[[nodiscard]] std::string declarationsText(Declarations declarations);

/// One key of some `properties`.
struct StatedProperty {
    std::string name;
    std::optional<PropertyValue> value; ///< Nothing for a list, an object or null.
    std::string shown;                  ///< As a message quotes it.

    [[nodiscard]] bool suits(const Declaration& declaration) const {
        return value && declaration.takes(*value);
    }
};

/// Nothing if the `properties` are there, and are no object.
[[nodiscard]] std::optional<std::vector<StatedProperty>> statedProperties(const Extras& extras);
[[nodiscard]] std::optional<StatedProperty> statedProperty(const Extras& extras, std::string_view name);

/// Replaces the `properties` by `object`, or removes them if that is empty.
void putProperties(Extras& extras, const Json& object);

// These leave all other keys as they are, and `properties` that are no object too.

/// Nothing for a value removes the key, and with the last key the `properties`.
void stateProperty(Extras& extras, const std::string& name, const std::optional<PropertyValue>& value);
/// There must be no key `to`.
void renameProperty(Extras& extras, const std::string& from, const std::string& to);

/// What a game is handed: `json`, with the default of each property that is declared for `holder` and that
/// it does not state as declared.
[[nodiscard]] std::string completedProperties(std::string_view json, Holder holder,
                                              const Declarations& declarations);

} // namespace lanesmith
