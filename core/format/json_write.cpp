#include "core/format/json.h"
#include "core/model/limits.h"

#include <nlohmann/json.hpp>

#include <charconv>
#include <limits>

namespace lanesmith {
namespace {

/// The library's own digits are not always the shortest, and 0.2 must stay 0.2.
std::string floatText(double number) {
    std::array<char, 32> digits{};
    std::string text(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr);
    return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

std::string scalarText(const Json& value) {
    return value.is_number_float() ? floatText(value.get<double>())
                                   : value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

bool holdsListOfObjects(const Json& value) {
    return value.is_structured() && std::any_of(value.begin(), value.end(), [&](const Json& item) {
               return (value.is_array() && item.is_object()) || holdsListOfObjects(item);
           });
}

/// At most `levels` levels, from this one down, are spread over several lines.
void write(std::string& text, const Json& value, std::size_t depth, int levels) {
    if (!value.is_structured() || value.empty()) {
        text += scalarText(value);
        return;
    }
    const bool linePerItem = levels > 0 && ((value.is_object() && depth <= 1) || holdsListOfObjects(value));
    const auto newLine = [&](std::size_t level) { text.append(1, '\n').append(2 * level, ' '); };

    text += value.is_object() ? '{' : '[';
    for (auto item = value.begin(); item != value.end(); ++item) {
        if (item != value.begin()) {
            text += linePerItem ? "," : ", ";
        }
        if (linePerItem) {
            newLine(depth + 1);
        }
        if (value.is_object()) {
            text += scalarText(item.key()) + ": ";
        }
        // A lane stays on one line whatever it holds, so that any edit of it is a one-line diff.
        const bool lanes = value.is_object() && item.key() == "lanes";
        write(text, item.value(), depth + 1, lanes ? std::min(levels - 1, 1) : levels - 1);
    }
    if (linePerItem) {
        newLine(depth);
    }
    text += value.is_object() ? '}' : ']';
}

} // namespace

std::string layOut(const Json& document) {
    std::string text;
    write(text, document, 0, std::numeric_limits<int>::max());
    return text + '\n';
}

Json valueJson(Unit unit, std::int64_t value) {
    if (unit == Unit::Direction) {
        return valueText(unit, value);
    }
    if (!inThousandths(unit)) {
        return value;
    }
    return value % 1000 == 0 ? Json(value / 1000) : Json(static_cast<double>(value) / 1000);
}

void addExtras(Json& object, const Extras& extras) {
    auto& members = object.get_ref<Json::object_t&>();
    const std::ptrdiff_t known = std::ssize(members);
    members.reserve(members.size() + extras.size());
    for (const Extra& extra : extras) {
        // A key that one kind of lane kept as unknown gives way when the lane's new kind uses it.
        if (std::none_of(members.begin(), members.begin() + known,
                         [&](const auto& member) { return member.first == extra.key; })) {
            members.emplace_back(extra.key, parseJson(extra.json, limits::pack.nesting));
        }
    }
}

} // namespace lanesmith
