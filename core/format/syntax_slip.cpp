#include "core/format/syntax_slip.h"

#include "core/format/spelling.h"
#include "core/format/text_position.h"

#include <nlohmann/json.hpp>

namespace lanesmith {
namespace {

using Starts = std::initializer_list<std::string_view>;

bool startsWithAny(std::string_view text, Starts starts) {
    return std::ranges::any_of(starts, [&](std::string_view start) { return text.starts_with(start); });
}

bool isDigitAt(std::string_view text, std::size_t at) {
    return at < text.size() && text[at] >= '0' && text[at] <= '9';
}

/// What is wrong with a word that was meant as a number.
const char* slipInNumber(std::string_view word) {
    if (word.starts_with('+')) {
        return "a number takes no plus sign; remove it";
    }
    word.remove_prefix(word.starts_with('-') ? 1 : 0);
    if (startsWithAny(word, {"0x", "0X"})) {
        return "a number cannot be hexadecimal; write it in decimal digits";
    }
    if (word.starts_with('0') && isDigitAt(word, 1)) {
        return "a number cannot have a leading zero; write 2, not 02";
    }
    const std::string_view tail = word.substr(std::min(word.find_first_not_of("0123456789."), word.size()));
    if (word.find("..") != std::string_view::npos || startsWithAny(tail, {"-", "–", "~"})) {
        return R"(this looks like a range; write it as in {"min": 1, "max": 3})";
    }
    if (word.starts_with('.') || word.ends_with('.')) {
        return "a number needs a digit on each side of its point, as in 0.5";
    }
    return "a number is only digits and a point, without a unit, a sum or a separator";
}

const char* slipInBareWord(std::string_view typed) {
    const std::string word = plainKeyword(typed.substr(typed.starts_with('-') ? 1 : 0));
    if (word == "true" || word == "false" || word == "null") {
        return "true, false and null are written in lower case";
    }
    if (word == "nan" || word == "inf" || word == "infinity" || word == "none" || word == "undefined") {
        return "JSON has no such value; give a number, or leave the key out";
    }
    if (!word.empty() && ((word[0] >= 'a' && word[0] <= 'z') || (word[0] & 0x80) != 0)) {
        return R"(text goes in double quotes, as in "road")";
    }
    return "this is not JSON: a number such as 0.5, text in double quotes, true, false or a bracket belongs "
           "here";
}

/// Each way of looking gives the cause if the slip is of its sort, and otherwise null.
class SlipFinder {
public:
    SlipFinder(std::string_view text, std::size_t offset, bool afterItem, std::string_view message)
        : m_text(text), m_rest(text.substr(offset)), m_afterItem(afterItem), m_message(message) {
        constexpr std::string_view wordEnds = " \t\r\n,:;[]{}\"";
        const std::size_t before = offset == 0 ? text.npos : text.find_last_of(wordEnds, offset - 1);
        m_wordStart = std::min(std::max(before + 1, sizeOfMark(text)), offset);
        // A string is read whole before it is refused, and its last word is none.
        if (!said("unexpected string")) {
            m_word = text.substr(m_wordStart, text.find_first_of(wordEnds, offset) - m_wordStart);
        }
    }

    [[nodiscard]] std::size_t wordStart() const { return m_wordStart; }

    [[nodiscard]] const char* inFile() const {
        if (startsWithAny(m_rest, {"<<<<<<<", "=======", ">>>>>>>", "|||||||"})) {
            return "a git conflict marker is here; finish the merge first";
        }
        if (m_text.find_first_not_of(" \t\r\n", sizeOfMark(m_text)) == std::string_view::npos) {
            return "the file is empty";
        }
        if (said("number overflow")) {
            return "this number is too large";
        }
        if (said("missing closing '*/'")) {
            return "a comment that opens with /* is never closed";
        }
        return said("unexpected end of input") ? "the text ends before all its brackets are closed" : nullptr;
    }

    [[nodiscard]] const char* inText() const {
        if (said("ill-formed UTF-8")) {
            return "this letter is in another encoding; save the file as UTF-8";
        }
        if (said("missing closing quote") || said("U+000A") || said("U+000D")) {
            return R"(the text on this line has no closing quote; a line break within text is written \n)";
        }
        if (said("control character")) {
            return R"(a tab or the like cannot stand within text; write it as in \t)";
        }
        if (said("surrogate")) {
            return R"(this \u escape is only half of a character)";
        }
        return said("invalid string") ? R"(a backslash within text is written twice, as in "art\\cars")"
                                      : nullptr;
    }

    [[nodiscard]] const char* inCharacter() const {
        if (startsWithAny(m_rest, {"'", "`", "“", "”", "„", "‘", "’", "«"})) {
            return R"(text goes in straight double quotes, as in "road")";
        }
        if (startsWithAny(m_rest, {"\u00A0", "\u200B", "\u202F", "\u3000", "\uFEFF"})) {
            return "an invisible character is here, such as a no-break space; delete it";
        }
        if (startsWithAny(m_rest, {"−", "–"}) && m_rest.data() == m_word.data()) {
            return "this dash is not the keyboard's minus sign; type -";
        }
        if (startsWithAny(m_rest, {";", "，"})) {
            return "only a plain comma separates items";
        }
        if (m_rest.starts_with('#') || (said("invalid comment") && m_word.starts_with('/'))) {
            return "a comment starts with //";
        }
        return nullptr;
    }

    /// The word is what stands between the quotes, blanks and punctuation around the error.
    [[nodiscard]] const char* inWord() const {
        if (m_word.empty() || m_word.starts_with('=') || said("; expected end of input")) {
            return nullptr;
        }
        if (m_wordStart > 0 && m_text[m_wordStart - 1] == '"' && !Json::accept(m_word)) {
            return R"(a quote is missing before this, or one within text is not written \")";
        }
        if (said("object separator")) {
            return nullptr;
        }
        if (said("object key")) {
            const bool afterDigitAndComma =
                m_wordStart > 1 && m_text[m_wordStart - 1] == ',' && isDigitAt(m_text, m_wordStart - 2);
            return afterDigitAndComma && isDigitAt(m_word, 0)
                       ? nullptr
                       : R"(a key goes in double quotes, as in "kind")";
        }
        if (Json::accept(m_word)) {
            return nullptr;
        }
        if (isDigitAt(m_word, m_word.find_first_not_of("+-."))) {
            return slipInNumber(m_word);
        }
        if (awaitsComma() && m_rest.data() == m_word.data() && m_text[m_wordStart - 1] == ' ') {
            return "the value has ended before this; remove it, or put a comma between them";
        }
        return slipInBareWord(m_word);
    }

    [[nodiscard]] const char* inPunctuation() const {
        if (said("; expected end of input")) {
            return m_rest.starts_with(':')
                       ? "the { that opens the whole is missing"
                       : "this comes after the last bracket has closed; is there one too many?";
        }
        if (said("object separator")) {
            return "a colon belongs between a key and its value";
        }
        if (m_afterItem &&
            (said("unexpected '}'; expected string") || said("unexpected ']'; expected '['"))) {
            return "there is a trailing comma before this bracket; remove it";
        }
        if (said("unexpected ','")) {
            return "a value is missing before this comma, or the comma is one too many";
        }
        if (said("unexpected '}'; expected '['") && !m_afterItem) {
            return "a value is missing before this bracket";
        }
        if (startsWithAny(m_rest, {"]", "}"})) {
            return m_rest.starts_with('}') ? "a list is still open here; a ] is missing"
                                           : "an object is still open here; a } is missing";
        }
        return nullptr;
    }

    [[nodiscard]] const char* betweenItems() const {
        if (said("object key")) {
            return isDigitAt(m_word, 0) ? "this looks like a decimal comma; write a point, as in 2.5"
                                        : "a key belongs here; is a } missing before this?";
        }
        if (m_rest.starts_with(':')) {
            return said("expected ']'") ? "a list cannot hold a key; a { or a ] is missing before it"
                                        : "this colon follows no key";
        }
        return awaitsComma() ? "a comma is missing before this" : nullptr;
    }

private:
    [[nodiscard]] bool said(std::string_view words) const { return m_message.find(words) != m_message.npos; }
    [[nodiscard]] bool awaitsComma() const { return said("; expected ']'") || said("; expected '}'"); }

    std::string_view m_text;
    std::string_view m_rest;
    bool m_afterItem;
    std::string_view m_message;
    std::size_t m_wordStart;
    std::string_view m_word;
};

} // namespace

SyntaxSlip explainSyntaxError(std::string_view text, std::size_t offset, bool afterItem,
                              std::string_view parserMessage) {
    // The middle of the parser's message may quote the file, whose words must not pass for the parser's.
    std::string message(parserMessage.substr(0, parserMessage.find("; last read")));
    for (const std::string_view expected : {"; expected end of input", "; expected '}'", "; expected ']'"}) {
        if (message.size() < parserMessage.size() && parserMessage.ends_with(expected)) {
            message += expected;
        }
    }

    const SlipFinder finder(text, offset, afterItem, message);
    for (const auto find : {&SlipFinder::inFile, &SlipFinder::inText, &SlipFinder::inCharacter,
                            &SlipFinder::inWord, &SlipFinder::inPunctuation, &SlipFinder::betweenItems}) {
        if (const char* cause = (finder.*find)()) {
            return {find == &SlipFinder::inWord ? finder.wordStart() : offset, cause};
        }
    }
    const std::size_t dash = message.find(" - ");
    return {offset, "this is not JSON: " + message.substr(dash == std::string::npos ? 0 : dash + 3)};
}

} // namespace lanesmith
