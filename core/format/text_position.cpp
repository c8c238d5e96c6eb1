#include "core/format/text_position.h"

#include <nlohmann/json.hpp>

namespace lanesmith {
namespace {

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

} // namespace

std::size_t sizeOfMark(std::string_view text) {
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    return text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0;
}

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

} // namespace lanesmith
