#include "core/review/alterations.h"

#include "core/format/diagnostic.h"

#include <algorithm>
#include <map>
#include <set>

namespace lanesmith {
namespace {

using Value = nlohmann::json;

bool isRangeValue(const Value& value) {
    return value.is_object() && value.size() == 2 && value.contains("min") && value.contains("max");
}

bool hasParts(const Value& value) {
    return value.is_object() ? !isRangeValue(value)
                             : value.is_array() && std::ranges::all_of(value, &Value::is_object);
}

/// Empty unless every entry has a name of its own.
std::map<std::string, Value> entriesByName(const Value& list) {
    std::map<std::string, Value> entries;
    for (const Value& entry : list) {
        const Value name = entry.value("id", entry.value("key", Value()));
        if (name.is_null() ||
            !entries.emplace(name.is_string() ? name.get<std::string>() : name.dump(), entry).second) {
            return {};
        }
    }
    return entries;
}

struct Place {
    std::string path;
    std::string title;

    [[nodiscard]] Place member(const std::string& key) const {
        std::string words = printable(key);
        std::ranges::replace(words, '_', ' ');
        return {path.empty() ? key : path + '/' + key, title.empty() ? words : title + ' ' + words};
    }

    /// "rule 1" of "rules".
    [[nodiscard]] Place entry(const std::string& step, const std::string& name) const {
        return {path + '/' + step,
                title.substr(0, title.size() - (title.ends_with('s') ? 1 : 0)) + ' ' + printable(name)};
    }
};

class Differ {
public:
    void compare(const Value& before, const Value& after, const Place& place) {
        if (before == after) {
            return;
        }
        // Files leave out a list that is empty.
        const auto isList = [](const Value& value) {
            return value.is_null() || (value.is_array() && hasParts(value));
        };
        if (isList(before) && isList(after)) {
            compareLists(before, after, place);
        } else if (before.is_object() && after.is_object() && hasParts(before) && hasParts(after)) {
            compareMembers(before, after, [&](const std::string& key) { return place.member(key); });
        } else {
            m_found.push_back({place.path, place.title, before, after});
        }
    }

    [[nodiscard]] Alterations found() && { return std::move(m_found); }

private:
    void compareMembers(const Value& before, const Value& after,
                        const std::function<Place(const std::string&)>& placeOf) {
        std::set<std::string> keys;
        for (const Value* object : {&before, &after}) {
            for (const auto& member : object->items()) {
                keys.insert(member.key());
            }
        }
        for (const std::string& key : keys) {
            compare(before.value(key, Value()), after.value(key, Value()), placeOf(key));
        }
    }

    void compareLists(const Value& before, const Value& after, const Place& place) {
        const auto namedBefore = entriesByName(before);
        const auto namedAfter = entriesByName(after);
        if (namedBefore.size() == before.size() && namedAfter.size() == after.size() &&
            namedBefore != namedAfter) {
            compareMembers(namedBefore, namedAfter,
                           [&](const std::string& name) { return place.entry(name, name); });
            return;
        }

        // One entry more or less must not make all that follow it differ.
        const std::size_t fewer = std::min(before.size(), after.size());
        std::size_t alike = 0;
        while (alike < fewer && before[before.size() - 1 - alike] == after[after.size() - 1 - alike]) {
            ++alike;
        }
        const auto entryOf = [&](const Value& list, std::size_t index) {
            return index + alike < list.size() ? list[index] : Value();
        };
        for (std::size_t index = 0; index + alike < std::max(before.size(), after.size()); ++index) {
            compare(entryOf(before, index), entryOf(after, index),
                    place.entry(std::to_string(index), std::to_string(index + 1)));
        }
    }

    Alterations m_found;
};

std::string shortText(const Value& value) {
    if (isRangeValue(value)) {
        return shortText(value["min"]) + "–" + shortText(value["max"]);
    }
    if (value.is_string()) {
        const auto& text = value.get_ref<const std::string&>();
        const bool isAWord = !text.empty() && text != "none" && text.size() < 40 &&
                             text.find_first_not_of("abcdefghijklmnopqrstuvwxyz-_") == std::string::npos;
        return isAWord ? text : inQuotes(text);
    }
    if (!value.is_structured()) {
        return value.is_null() ? "none" : value.dump();
    }

    constexpr std::size_t longest = 100;
    std::string text;
    for (const auto& item : value.items()) {
        if (text.size() > longest) {
            text += ", …";
            break;
        }
        text += (text.empty() ? "" : ", ") +
                (value.is_object() ? Place().member(item.key()).title + ' ' : "") + shortText(item.value());
    }
    return value.is_object() ? '(' + text + ')' : '[' + text + ']';
}

} // namespace

Alterations alterationsBetween(const nlohmann::json& before, const nlohmann::json& after) {
    Differ differ;
    differ.compare(before, after, {});
    return std::move(differ).found();
}

std::string alterationText(const Alteration& alteration) {
    const auto& [path, title, before, after] = alteration;
    if (before.is_null() && hasParts(after)) {
        return title + " added " + shortText(after);
    }
    if (after.is_null() && hasParts(before)) {
        return title + " removed " + shortText(before);
    }
    return title + ' ' + shortText(before) + " to " + shortText(after);
}

} // namespace lanesmith
