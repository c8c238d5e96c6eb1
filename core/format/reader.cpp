#include "core/format/reader.h"

#include "core/format/spelling.h"
#include "core/format/text_position.h"
#include "core/model/decimal.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace lanesmith {
namespace {

/// Tells a text editor which schema to complete a file by.
constexpr std::string_view schemaKey = "$schema";
constexpr std::size_t mostWarnings = 100;

std::string fromTo(Unit unit, Range limits) {
    return "from " + valueText(unit, limits.min) + " to " + valueText(unit, limits.max);
}

/// What a text would be without its quotes, or else a discarded value.
Json unquoted(const Json& value) {
    constexpr std::size_t longest = 40;
    const auto* text = value.get_ptr<const std::string*>();
    return Json::parse(text != nullptr && text->size() <= longest ? *text : "", nullptr, false);
}

} // namespace

ValueReader::ValueReader(const Json& json, std::string place, std::string name, Diagnostics& warnings,
                         int format)
    : m_json(&json), m_place(std::move(place)), m_name(std::move(name)), m_warnings(&warnings),
      m_format(format) {}

void ValueReader::needFormat(int format) const {
    if (format > m_format) {
        refuse(R"(in a file that says "format": )" + std::to_string(format) + "; raise the format to use it");
    }
}

bool ValueReader::isText() const {
    return m_json->is_string();
}

bool ValueReader::isObject() const {
    return m_json->is_object();
}

bool ValueReader::isKeyword(std::string_view word) const {
    return isText() && plainKeyword(m_json->get_ref<const std::string&>()) == word;
}

bool ValueReader::boolean() const {
    if (!m_json->is_boolean()) {
        refuse(unquoted(*m_json).is_boolean() ? "true or false, without quotes" : "true or false");
    }
    return m_json->get<bool>();
}

std::string ValueReader::text() const {
    if (!isText()) {
        refuse("text in quotes");
    }
    return m_json->get<std::string>();
}

std::size_t ValueReader::keyword(std::span<const std::string_view> words) const {
    const auto found = std::ranges::find_if(words, [&](std::string_view word) { return isKeyword(word); });
    if (found == words.end()) {
        std::string choices;
        for (const std::string_view& word : words) {
            choices += choices.empty() ? "" : (&word == &words.back() ? " or " : ", ");
            choices += Json(word).dump();
        }
        refuse(choices);
    }
    return found - words.begin();
}

std::int64_t ValueReader::number(Unit unit, Range limits) const {
    const std::int64_t value = lenientNumber(unit, limits);
    if (!limits.contains(value)) {
        refuse(fromTo(unit, limits), Severity::Error);
    }
    return value;
}

int ValueReader::column(int width) const {
    const Range onField{0, width - 1};
    const std::int64_t value = lenientNumber(Unit::Count, onField);
    return static_cast<int>(Range{0, limits::maxWidth - 1}.contains(value) ? value
                                                                           : number(Unit::Count, onField));
}

std::int64_t ValueReader::lenientNumber(Unit unit, Range limits) const {
    if (!m_json->is_number()) {
        refuse(unquoted(*m_json).is_number() ? "a number, without quotes" : "a number");
    }
    // Up to these sizes a double holds every thousandth, and every whole number, exactly enough.
    const auto number = m_json->get<double>();
    if (std::abs(number) > (inThousandths(unit) ? 1e9 : 1e15)) {
        refuse(fromTo(unit, limits), Severity::Error);
    }
    if (inThousandths(unit)) {
        return toThousandths(number);
    }
    if (number != std::floor(number)) {
        refuse("a whole number", Severity::Error);
    }
    return static_cast<std::int64_t>(number);
}

std::vector<ValueReader> ValueReader::items(std::string_view itemName, std::size_t limit,
                                            std::size_t first) const {
    if (!m_json->is_array()) {
        refuse("a list in square brackets");
    }
    if (m_json->size() > limit) {
        throw ReadError(Severity::Error, m_place,
                        m_name + " has " + std::to_string(m_json->size()) + " entries, and the limit is " +
                            std::to_string(limit),
                        m_json);
    }
    std::vector<ValueReader> items;
    items.reserve(m_json->size());
    for (const Json& item : *m_json) {
        items.emplace_back(item, m_place, std::string(itemName) + ' ' + std::to_string(first + items.size()),
                           *m_warnings, m_format);
    }
    return items;
}

ObjectReader ValueReader::object() const {
    if (!isObject()) {
        refuse("an object in curly brackets");
    }
    return {*m_json, joinPlaces(m_place, m_name), *m_warnings, m_format};
}

bool ValueReader::isRange() const {
    if (m_json->is_array() && m_json->size() == 2) {
        refuse(R"(a number, or a range as in {"min": 1, "max": 3})");
    }
    return isObject();
}

void ValueReader::refuse(std::string_view expected, Severity severity) const {
    throw ReadError(severity, m_place,
                    m_name + " is " + shownValue(*m_json) + ", and must be " + std::string(expected), m_json);
}

ObjectReader::ObjectReader(const Json& json, std::string place, Diagnostics& warnings, int format)
    : m_json(&json), m_place(std::move(place)), m_warnings(&warnings), m_format(format),
      m_asked{propertiesKey, schemaKey} {}

void ObjectReader::readFormat() {
    const ValueReader format = required("format");
    const std::int64_t version = format.lenientNumber(Unit::Count, {1, newestFormat});
    if (version > newestFormat) {
        format.refuse("at most " + std::to_string(newestFormat) + ": a newer Lanesmith wrote this file");
    }
    m_format = static_cast<int>(format.number(Unit::Count, {1, newestFormat}));
}

std::optional<ValueReader> ObjectReader::optional(std::string_view key, int since) {
    (since > m_format ? m_tooNew : m_asked).push_back(key);
    const auto found = m_json->find(key);
    if (found == m_json->end() || since > m_format) {
        return std::nullopt;
    }
    return ValueReader(*found, m_place, std::string(key), *m_warnings, m_format);
}

bool ObjectReader::has(std::string_view key) const {
    return m_json->contains(key);
}

ValueReader ObjectReader::required(std::string_view key) {
    if (std::optional<ValueReader> value = optional(key)) {
        return *value;
    }
    std::string cause = Json(key).dump() + " is missing";
    for (const auto& item : m_json->items()) {
        if (likelyMeant(item.key(), {&key, 1})) {
            cause += "; is " + shownValue(item.key()) + " meant to be it?";
            break;
        }
    }
    throw ReadError(Severity::Unreadable, m_place, cause, m_json);
}

Extras ObjectReader::rest() const {
    Extras extras;
    for (const auto& item : m_json->items()) {
        const bool known = std::ranges::find(m_asked, item.key()) != m_asked.end();
        if (!known || item.key() == propertiesKey || item.key() == schemaKey) {
            extras.push_back({item.key(), item.value().dump()});
        }
        if (std::ranges::find(m_tooNew, item.key()) != m_tooNew.end()) {
            warn("the key " + shownValue(item.key()) + " is kept but not used in a format " +
                 std::to_string(m_format) + " file; raise the format to " + std::to_string(newestFormat) +
                 " to use it");
        } else if (!known && m_warnings->size() <= mostWarnings) {
            std::string cause =
                "the key " + shownValue(item.key()) + " is not known here, and is kept but not used";
            if (const auto meant = likelyMeant(item.key(), m_asked)) {
                cause += "; did you mean " + Json(*meant).dump() + '?';
            }
            warn(cause);
        }
    }
    return extras;
}

void ObjectReader::warn(const std::string& cause) const {
    if (m_warnings->size() < mostWarnings) {
        m_warnings->push_back({.severity = Severity::Warning, .place = m_place, .cause = cause});
    } else if (m_warnings->size() == mostWarnings) {
        m_warnings->push_back({.severity = Severity::Warning, .cause = "further warnings are left out"});
    }
}

void ObjectReader::refuse(const std::string& cause) const {
    throw ReadError(Severity::Error, m_place, cause, m_json);
}

std::optional<Diagnostic> sizeRefusal(std::string file, std::size_t bytes, std::size_t limit) {
    if (bytes <= limit) {
        return std::nullopt;
    }
    return Diagnostic{.file = std::move(file),
                      .cause = "the file has " + std::to_string(bytes) + " bytes, and the size limit is " +
                               std::to_string(limit / limits::mebibyte) + " MiB"};
}

Diagnostics diagnosed(std::string_view text, const std::string& file, std::size_t maxBytes,
                      const std::function<void(Diagnostics&)>& read) {
    if (std::optional<Diagnostic> refusal = sizeRefusal(file, text.size(), maxBytes)) {
        return {std::move(*refusal)};
    }
    Diagnostics diagnostics;
    try {
        read(diagnostics);
    } catch (const ReadError& error) {
        diagnostics.push_back({.severity = error.severity, .place = error.place, .cause = error.what()});
    }
    for (Diagnostic& diagnostic : diagnostics) {
        diagnostic.file = file;
    }
    return diagnostics;
}

Diagnostics visitDocument(std::string_view text, const std::string& file, limits::FileLimits fileLimits,
                          const std::function<void(ObjectReader&)>& read) {
    return diagnosed(text, file, fileLimits.bytes, [&](Diagnostics& warnings) {
        const Json json = parseJson(text, fileLimits.nesting);
        try {
            if (!json.is_object()) {
                ValueReader(json, "", "the file", warnings).refuse("an object in curly brackets");
            }
            ObjectReader root(json, "", warnings);
            root.readFormat();
            read(root);
        } catch (const ReadError& error) {
            const std::optional<std::size_t> offset = offsetOf(error.culprit, json, text);
            throw ReadError(error.severity, error.place,
                            error.what() + (offset ? " (" + lineAndColumn(text, *offset) + ')' : ""));
        }
    });
}

} // namespace lanesmith
