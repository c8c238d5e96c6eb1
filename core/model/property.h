#pragma once

#include "core/model/extras.h"

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>
#include <variant>

// What a project says about its game's own data. See docs/properties.md.

namespace lanesmith {

/// The key under which a game keeps its own data.
inline constexpr std::string_view propertiesKey = "properties";

/// The `properties` among them as JSON, or empty. It is the whole of a string.
[[nodiscard]] inline std::string_view propertiesIn(const Extras& extras) {
    const auto found = std::ranges::find(extras, propertiesKey, &Extra::key);
    return found == extras.end() ? std::string_view() : found->json;
}

/// What can have `properties`.
enum class Holder { Project, Scenario, Chunk, Lane, Layer, Object, Thing, Spawn, Item, Prop, Stage };

inline constexpr std::array<std::string_view, 11> holderNames{
    "project", "scenario", "chunk", "lane", "layer", "object", "thing", "spawn", "item", "prop", "stage"};

enum class PropertyType { Number, Text, Flag, Choice, Colour };

inline constexpr std::array<std::string_view, 5> propertyTypeNames{"number", "text", "flag", "choice",
                                                                   "color"};

/// A choice is the text of its option, and a colour is text such as "#3fa060".
using PropertyValue = std::variant<double, bool, std::string>;

/// Gives one key of `properties` a type and a default.
struct Declaration {
    std::string name;
    PropertyType type = PropertyType::Number;
    std::vector<Holder> on;
    std::optional<PropertyValue> statedDefault;
    std::string help;

    // Of a number.
    std::optional<double> min;
    std::optional<double> max;
    bool whole = false;

    std::vector<std::string> options; ///< Of a choice.
    Extras extras;

    [[nodiscard]] bool appliesTo(Holder holder) const { return std::ranges::count(on, holder) > 0; }
    [[nodiscard]] bool takes(const PropertyValue& value) const;
    /// The stated one, or else the plainest value that it takes.
    [[nodiscard]] PropertyValue byDefault() const;
    /// What it takes, such as "a whole number from 0 to 9".
    [[nodiscard]] std::string expectation() const;
    /// Why it contradicts itself, if it does.
    [[nodiscard]] std::optional<std::string> fault() const;

    bool operator==(const Declaration&) const = default;
};

using Declarations = std::vector<Declaration>;

/// Null if none has the name.
[[nodiscard]] const Declaration* findDeclaration(const Declarations& declarations, std::string_view name);

[[nodiscard]] inline bool anyAppliesTo(const Declarations& declarations, Holder holder) {
    return std::ranges::any_of(declarations, [&](const Declaration& each) { return each.appliesTo(holder); });
}

/// Whether it is like "#3fa060".
[[nodiscard]] bool isColourText(std::string_view text);

/// The shortest that reads back the same, in any locale.
[[nodiscard]] std::string numberText(double number);

} // namespace lanesmith
