#include "core/format/json.h"
#include "core/model/limits.h"

#include <nlohmann/json.hpp>

#include <set>

namespace lanesmith {
namespace {

std::string lineAndColumn(std::string_view text, std::size_t offset, int firstLine) {
    const std::string_view before = text.substr(0, offset);
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    const auto startsCharacter = [](char byte) { return (byte & 0xC0) != 0x80; };
    return "line " + std::to_string(std::ranges::count(before, '\n') + firstLine) + ", column " +
           std::to_string(std::ranges::count_if(line, startsCharacter) + 1);
}

/// Names the slips that people make by hand, where the parser would speak of tokens.
std::string explainSyntaxError(std::string_view text, std::size_t offset, std::string_view parserMessage) {
    const std::string_view rest = text.substr(offset);
    const std::size_t previous = text.substr(0, offset).find_last_not_of(" \t\r\n");
    const bool afterComma = previous != std::string_view::npos && text[previous] == ',';
    const std::size_t beforeDigits = text.substr(0, offset + 1).find_last_not_of("0123456789");

    if (rest.starts_with("<<<<<<<") || rest.starts_with("=======") || rest.starts_with(">>>>>>>")) {
        return "a git conflict marker is here; finish the merge first";
    }
    if (afterComma && (rest.starts_with('}') || rest.starts_with(']'))) {
        return "there is a trailing comma before this bracket; remove it";
    }
    if (beforeDigits > 0 && beforeDigits < offset && text[beforeDigits] == ',' &&
        std::isdigit(static_cast<unsigned char>(text[beforeDigits - 1])) != 0) {
        return "this looks like a decimal comma; write a point, as in 2.5";
    }
    if (text.find_first_not_of(" \t\r\n") == std::string_view::npos) {
        return "the file is empty";
    }
    // The parser's message opens with a place of its own and quotes bytes that may not be text.
    std::string_view cause = parserMessage.substr(0, parserMessage.find("; last read"));
    if (const std::size_t dash = cause.find(" - "); dash != std::string_view::npos) {
        cause.remove_prefix(dash + 3);
    }
    return "this is not JSON in UTF-8: " + std::string(cause);
}

/// A pass that builds nothing, to refuse what would exhaust the stack or be misread in silence.
class Screening : public Json::json_sax_t {
public:
    Screening(std::string_view text, std::size_t maxNesting, int firstLine)
        : m_text(text), m_maxNesting(maxNesting), m_firstLine(firstLine) {}

    bool null() override { return true; }
    bool boolean(bool) override { return true; }
    bool number_integer(number_integer_t) override { return true; }
    bool number_unsigned(number_unsigned_t) override { return true; }
    bool number_float(number_float_t, const string_t&) override { return true; }
    bool string(string_t&) override { return true; }
    bool binary(binary_t&) override { return true; }
    bool start_object(std::size_t) override { return open(); }
    bool start_array(std::size_t) override { return open(); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& key) override {
        Level& level = m_levels.back();
        if (!level.keys.insert(key).second) {
            throw ReadError(Severity::Unreadable, path(), "the key \"" + key + "\" is there twice");
        }
        if (level.keys.size() > limits::maxKeysInObject) {
            throw ReadError(Severity::Error, path(),
                            "an object has more than " + std::to_string(limits::maxKeysInObject) + " keys");
        }
        level.lastKey = key;
        return true;
    }

    bool parse_error(std::size_t bytesRead, const std::string&, const Json::exception& error) override {
        const std::size_t offset = std::min(bytesRead - 1, m_text.size());
        throw ReadError(Severity::Unreadable, lineAndColumn(m_text, offset, m_firstLine),
                        explainSyntaxError(m_text, offset, error.what()));
    }

private:
    struct Level {
        std::set<std::string> keys;
        std::string lastKey;
        int containers = 0;
    };

    bool open() {
        if (m_levels.size() == m_maxNesting) {
            throw ReadError(Severity::Error, m_levels.front().lastKey,
                            "nesting is deeper than the limit of " + std::to_string(m_maxNesting));
        }
        m_levels.emplace_back();
        return true;
    }

    bool close() {
        m_levels.pop_back();
        if (!m_levels.empty()) {
            ++m_levels.back().containers;
        }
        return true;
    }

    /// Such as "lanes 3".
    [[nodiscard]] std::string path() const {
        std::string place;
        for (const Level& level : std::span(m_levels).first(m_levels.size() - 1)) {
            place += place.empty() ? "" : " ";
            place += level.keys.empty() ? std::to_string(level.containers) : level.lastKey;
        }
        return place;
    }

    std::string_view m_text;
    std::size_t m_maxNesting;
    int m_firstLine;
    std::vector<Level> m_levels;
};

} // namespace

bool hasComments(std::string_view text) {
    return !Json::accept(text);
}

Json parseJson(std::string_view text, std::size_t maxNesting, int firstLine) {
    constexpr bool strict = true;
    constexpr bool allowExceptions = true;
    constexpr bool ignoreComments = true;
    Screening screening(text, maxNesting, firstLine);
    Json::sax_parse(text, &screening, Json::input_format_t::json, strict, ignoreComments);
    return Json::parse(text, nullptr, allowExceptions, ignoreComments);
}

} // namespace lanesmith
