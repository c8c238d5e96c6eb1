#include "core/format/text_position.h"

#include <nlohmann/json.hpp>

namespace lanesmith {
namespace {

std::size_t sizeOfMark(std::string_view text) {
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    return text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0;
}

/// Of the string, comment, bracket, number or word that `text` starts with.
std::size_t sizeOfToken(std::string_view text) {
    if (text.starts_with('"')) {
        std::size_t end = 1;
        while (end < text.size() && text[end] != '"') {
            end += text[end] == '\\' ? 2 : 1;
        }
        return end + 1;
    }
    if (text.starts_with("/*")) {
        return std::min(text.find("*/", 2), text.size()) + 2;
    }
    if (text.starts_with('[') || text.starts_with('{')) {
        return 1;
    }
    return std::min(text.find_first_of(text.starts_with("//") ? "\r\n" : " \t\r\n,]}/"), text.size());
}

bool countTokensBefore(const Json* part, const Json& whole, std::size_t& count) {
    if (&whole == part) {
        return true;
    }
    ++count;
    return whole.is_structured() && std::any_of(whole.begin(), whole.end(), [&](const Json& item) {
               count += whole.is_object() ? 1 : 0;
               return countTokensBefore(part, item, count);
           });
}

bool isDecimalComma(std::string_view text, std::size_t lastDigit) {
    constexpr std::string_view digits = "0123456789";
    const std::size_t comma = text.find_last_not_of(digits, lastDigit);
    return comma > 0 && comma < lastDigit && comma + 1 < text.size() && text[comma] == ',' &&
           digits.find(text[comma - 1]) != std::string_view::npos;
}

} // namespace

std::string lineAndColumn(std::string_view text, std::size_t offset, int firstLine) {
    std::string_view before = text.substr(0, offset);
    before.remove_prefix(sizeOfMark(before));
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    const auto startsCharacter = [](char byte) { return (byte & 0xC0) != 0x80; };
    return "line " + std::to_string(std::ranges::count(before, '\n') + firstLine) + ", column " +
           std::to_string(std::ranges::count_if(line, startsCharacter) + 1);
}

std::size_t offsetOfToken(std::string_view text, std::size_t tokensBefore) {
    for (std::size_t offset = sizeOfMark(text);; offset += sizeOfToken(text.substr(offset))) {
        offset = std::min(text.find_first_not_of(" \t\r\n,:]}", offset), text.size());
        if (offset == text.size() || (text[offset] != '/' && tokensBefore-- == 0)) {
            return offset;
        }
    }
}

std::optional<std::size_t> offsetOf(const Json* part, const Json& whole, std::string_view text) {
    std::size_t count = 0;
    return countTokensBefore(part, whole, count) ? std::optional(offsetOfToken(text, count)) : std::nullopt;
}

std::string explainSyntaxError(std::string_view text, std::size_t offset, bool afterItem,
                               std::string_view parserMessage) {
    const std::string_view rest = text.substr(offset);
    const auto said = [&](std::string_view words) {
        return parserMessage.find(words) != std::string_view::npos;
    };
    // The parser's message opens with a place of its own, and ends by quoting bytes that may not be text.
    parserMessage = parserMessage.substr(0, parserMessage.find("; last read"));

    if (rest.starts_with("<<<<<<<") || rest.starts_with("=======") || rest.starts_with(">>>>>>>")) {
        return "a git conflict marker is here; finish the merge first";
    }
    if (text.find_first_not_of(" \t\r\n", sizeOfMark(text)) == std::string_view::npos) {
        return "the file is empty";
    }
    if (said("number overflow")) {
        return "this number is too large";
    }
    if (said("unexpected end of input")) {
        return "the text ends before all its brackets are closed";
    }
    if (afterItem && (said("unexpected '}'; expected string") || said("unexpected ']'; expected '['"))) {
        return "there is a trailing comma before this bracket; remove it";
    }
    if (isDecimalComma(text, offset)) {
        return "this looks like a decimal comma; write a point, as in 2.5";
    }
    if ((said("expected ']'") || said("expected '}'")) && said("unexpected") && !rest.starts_with(']') &&
        !rest.starts_with('}') && !rest.starts_with(':')) {
        return "a comma is missing before this";
    }
    if (rest.starts_with('\'') || rest.starts_with("“") || rest.starts_with("„")) {
        return "text goes in straight double quotes, as in \"road\"";
    }
    if (said("invalid literal")) {
        return "this is not JSON: a number such as 0.5, text in double quotes, true, false or a bracket "
               "belongs here";
    }
    if (said("ill-formed UTF-8")) {
        return "this letter is in another encoding; save the file as UTF-8";
    }
    const std::size_t dash = parserMessage.find(" - ");
    return "this is not JSON: " +
           std::string(parserMessage.substr(dash == std::string_view::npos ? 0 : dash + 3));
}

} // namespace lanesmith
