#include "core/format/spelling.h"

#include <algorithm>

namespace lanesmith {
namespace {

/// Whether so many letters added, dropped, changed or swapped turn one word into the other.
bool withinEdits(std::string_view a, std::string_view b, int edits) {
    const auto common = static_cast<std::size_t>(std::ranges::mismatch(a, b).in1 - a.begin());
    a.remove_prefix(common);
    b.remove_prefix(common);
    if (a.empty() || b.empty() || edits == 0) {
        return a.size() + b.size() <= static_cast<std::size_t>(edits);
    }
    const bool swapped = a.size() > 1 && b.size() > 1 && a[0] == b[1] && a[1] == b[0];
    return withinEdits(a.substr(1), b, edits - 1) || withinEdits(a, b.substr(1), edits - 1) ||
           withinEdits(a.substr(1), b.substr(1), edits - 1) ||
           (swapped && withinEdits(a.substr(2), b.substr(2), edits - 1));
}

} // namespace

std::string plainKeyword(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
    std::string word(text.substr(0, text.find_last_not_of(spaces) + 1));
    for (char& letter : word) {
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    return word;
}

std::optional<std::string_view> likelyMeant(std::string_view word, std::span<const std::string_view> known) {
    const std::string plain = plainKeyword(word);
    const int mostEdits = plain.size() > 5 ? 2 : 1;
    for (int edits = 0; edits <= mostEdits; ++edits) {
        for (const std::string_view candidate : known) {
            if (withinEdits(plain, candidate, edits)) {
                return candidate;
            }
        }
    }
    return std::nullopt;
}

} // namespace lanesmith
