#include "core/model/property.h"

#include <charconv>
#include <cmath>

namespace lanesmith {
namespace {

std::string boundsText(const std::optional<double>& min, const std::optional<double>& max) {
    if (min && max) {
        return " from " + numberText(*min) + " to " + numberText(*max);
    }
    return min ? " of at least " + numberText(*min) : max ? " of at most " + numberText(*max) : "";
}

std::string optionsText(const std::vector<std::string>& options) {
    constexpr std::size_t mostShown = 8;
    if (options.size() > mostShown) {
        return "one of its " + std::to_string(options.size()) + " options";
    }
    std::string text;
    for (const std::string& option : options) {
        text += (text.empty() ? "\"" : &option == &options.back() ? " or \"" : ", \"") + option + '"';
    }
    return text;
}

} // namespace

bool Declaration::takes(const PropertyValue& value) const {
    const auto* number = std::get_if<double>(&value);
    const auto* text = std::get_if<std::string>(&value);
    switch (type) {
    case PropertyType::Number:
        return number != nullptr && std::isfinite(*number) && *number >= min.value_or(*number) &&
               *number <= max.value_or(*number) && (!whole || *number == std::floor(*number));
    case PropertyType::Text:
        return text != nullptr;
    case PropertyType::Flag:
        return std::holds_alternative<bool>(value);
    case PropertyType::Choice:
        return text != nullptr && std::ranges::count(options, *text) > 0;
    case PropertyType::Colour:
        break;
    }
    return text != nullptr && isColourText(*text);
}

PropertyValue Declaration::byDefault() const {
    if (statedDefault) {
        return *statedDefault;
    }
    switch (type) {
    case PropertyType::Number:
        if (min && *min > 0) {
            return whole ? std::ceil(*min) : *min;
        }
        return max && *max < 0 ? (whole ? std::floor(*max) : *max) : 0.0;
    case PropertyType::Text:
        return std::string();
    case PropertyType::Flag:
        return false;
    case PropertyType::Choice:
        return options.empty() ? std::string() : options.front();
    case PropertyType::Colour:
        break;
    }
    return std::string("#ffffff");
}

std::string Declaration::expectation() const {
    switch (type) {
    case PropertyType::Number:
        return (whole ? "a whole number" : "a number") + boundsText(min, max);
    case PropertyType::Text:
        return "text";
    case PropertyType::Flag:
        return "true or false";
    case PropertyType::Choice:
        return optionsText(options);
    case PropertyType::Colour:
        break;
    }
    return R"(a colour such as "#3fa060")";
}

std::optional<std::string> Declaration::fault() const {
    if (type == PropertyType::Choice && options.empty()) {
        return "a choice needs at least one option";
    }
    if (std::ranges::any_of(options,
                            [&](const std::string& each) { return std::ranges::count(options, each) > 1; })) {
        return "two options are the same";
    }
    if (takes(byDefault())) {
        return std::nullopt;
    }
    return statedDefault ? "the default must be " + expectation() : "nothing is " + expectation();
}

const Declaration* findDeclaration(const Declarations& declarations, std::string_view name) {
    const auto found = std::ranges::find(declarations, name, &Declaration::name);
    return found == declarations.end() ? nullptr : &*found;
}

bool isColourText(std::string_view text) {
    return text.size() == 7 && text[0] == '#' &&
           text.find_first_not_of("0123456789abcdefABCDEF", 1) == std::string_view::npos;
}

std::string numberText(double number) {
    std::array<char, 32> digits{};
    // The shortest form of 100000 is 1e+05, which no designer would write.
    const bool everyday = std::abs(number) >= 1e-6 && std::abs(number) < 1e15;
    char* const end = digits.data() + digits.size();
    return {digits.data(), everyday ? std::to_chars(digits.data(), end, number, std::chars_format::fixed).ptr
                                    : std::to_chars(digits.data(), end, number).ptr};
}

} // namespace lanesmith
