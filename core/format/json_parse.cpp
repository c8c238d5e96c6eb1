#include "core/format/syntax_slip.h"
#include "core/format/text_position.h"
#include "core/model/limits.h"

#include <nlohmann/json.hpp>

#include <set>
#include <utility>

namespace lanesmith {
namespace {

// No chunk or scenario within its size limit reaches these. They bound what a pack can take of memory.
constexpr std::size_t mostInList = limits::sourceFile.bytes / 2;
constexpr std::size_t mostValues = limits::pack.bytes / 8;

/// Each value follows one of these, and counting them is far quicker than parsing.
bool hasTooManyValues(std::string_view text) {
    const auto leadsToValue = [](char letter) { return letter == ',' || letter == '[' || letter == '{'; };
    return text.size() > mostValues &&
           std::cmp_greater(std::ranges::count_if(text, leadsToValue), mostValues);
}

/// Builds what the library's parser reads. The library's own builder would let a repeated key win in silence,
/// take any depth, and search an object's keys for each one that it adds.
class Builder {
public:
    Builder(std::string_view text, std::size_t maxNesting, int firstLine)
        : m_text(text), m_maxNesting(maxNesting), m_firstLine(firstLine) {}

    [[nodiscard]] Json result() { return std::move(m_values.front()); }

    // NOLINTBEGIN(readability-identifier-naming): the library names these.
    bool null() { return add(nullptr); }
    bool boolean(bool value) { return add(value); }
    bool number_integer(std::int64_t value) { return add(value); }
    bool number_unsigned(std::uint64_t value) { return add(value); }
    bool number_float(double value, const std::string&) { return add(value); }
    bool string(const std::string& value) { return add(value); }
    static bool binary(const Json::binary_t&) { return false; }
    bool start_object(std::size_t) { return open(); }
    bool start_array(std::size_t) { return open(); }

    bool key(const std::string& key) {
        Level& level = m_levels.back();
        if (!level.seen.insert(key).second) {
            refuse(Severity::Unreadable, "the key " + shownValue(key) + " is there twice");
        }
        if (level.seen.size() > limits::maxKeysInObject) {
            refuse(Severity::Error,
                   "an object has more than " + std::to_string(limits::maxKeysInObject) + " keys");
        }
        level.keys.push_back(key);
        ++m_tokens;
        m_afterItem = false;
        return true;
    }

    bool end_object() {
        Level& level = m_levels.back();
        Json::object_t object;
        object.reserve(level.keys.size());
        for (std::string& key : level.keys) {
            object.emplace_back(std::move(key), std::move(m_values[level.first + object.size()]));
        }
        return close(std::move(object));
    }

    bool end_array() {
        const auto first = m_values.begin() + static_cast<std::ptrdiff_t>(m_levels.back().first);
        return close(Json::array_t(std::move_iterator(first), std::move_iterator(m_values.end())));
    }

    [[noreturn]] bool parse_error(std::size_t bytesRead, const std::string&,
                                  const Json::exception& error) const {
        const SyntaxSlip slip =
            explainSyntaxError(m_text, std::min(bytesRead - 1, m_text.size()), m_afterItem, error.what());
        throw ReadError(Severity::Unreadable, lineAndColumn(m_text, slip.offset, m_firstLine), slip.cause);
    }
    // NOLINTEND(readability-identifier-naming)

private:
    /// A list or an object that is still open.
    struct Level {
        std::size_t first = 0; ///< Its values are those of `m_values` from here on.
        std::vector<std::string> keys;
        std::set<std::string> seen;
    };

    void countValue() {
        if (!m_levels.empty() && m_values.size() - m_levels.back().first == mostInList) {
            refuse(Severity::Error, "a list has more than " + std::to_string(mostInList) + " entries");
        }
        ++m_tokens;
    }

    bool add(Json value) {
        countValue();
        m_values.push_back(std::move(value));
        m_afterItem = true;
        return true;
    }

    bool open() {
        if (m_levels.size() == m_maxNesting) {
            refuse(Severity::Error, "nesting is deeper than the limit of " + std::to_string(m_maxNesting));
        }
        countValue();
        m_levels.push_back({.first = m_values.size()});
        m_afterItem = false;
        return true;
    }

    bool close(Json whole) {
        m_values.resize(m_levels.back().first);
        m_values.push_back(std::move(whole));
        m_levels.pop_back();
        m_afterItem = true;
        return true;
    }

    [[noreturn]] void refuse(Severity severity, const std::string& cause) const {
        throw ReadError(severity, lineAndColumn(m_text, offsetOfToken(m_text, m_tokens), m_firstLine), cause);
    }

    std::string_view m_text;
    std::size_t m_maxNesting;
    int m_firstLine;
    std::vector<Level> m_levels;
    std::vector<Json> m_values;
    std::size_t m_tokens = 0;
    bool m_afterItem = false;
};

} // namespace

bool hasComments(std::string_view text) {
    return !Json::accept(text);
}

Json parseJson(std::string_view text, std::size_t maxNesting, int firstLine) {
    if (hasTooManyValues(text)) {
        throw ReadError(Severity::Error, "", "there are more than " + std::to_string(mostValues) + " values");
    }
    // The library would take one for the end of the text.
    if (const std::size_t zero = text.find('\0'); zero != std::string_view::npos) {
        throw ReadError(Severity::Unreadable, lineAndColumn(text, zero, firstLine),
                        "there is a zero byte here, as in UTF-16; save the file as UTF-8");
    }
    constexpr bool strict = true;
    constexpr bool ignoreComments = true;
    Builder builder(text, maxNesting, firstLine);
    Json::sax_parse(text, &builder, Json::input_format_t::json, strict, ignoreComments);
    return builder.result();
}

std::string shownValue(const Json& value) {
    constexpr std::size_t longest = 60;
    if (value.is_structured()) {
        return value.is_array() ? "a list" : "an object";
    }
    return value.is_string() && value.get_ref<const std::string&>().size() > longest ? "a long text"
                                                                                     : value.dump();
}

} // namespace lanesmith
