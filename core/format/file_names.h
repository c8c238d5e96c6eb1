#pragma once

#include <optional>
#include <string>

// What Windows and macOS make of a name that Linux stores as it is.

namespace lanesmith {

/// Why some system could not store a file or a folder of this name, as in "ends in a dot, ...".
[[nodiscard]] std::optional<std::string> whyNotPortable(std::string_view name);

/// The same for names that differ only in case, or in whether an accent is a character of its own. It knows
/// the Latin, Greek, Cyrillic, kana and Hangul in everyday use, since a game must link no Unicode library.
[[nodiscard]] std::u32string foldedName(std::string_view name);

} // namespace lanesmith
