#pragma once

#include "core/format/json.h"

// The parser keeps no positions, so they are worked out afterwards, for the one thing that is wrong.

namespace lanesmith {

/// Of the byte-order mark that the text starts with, or 0.
[[nodiscard]] std::size_t sizeOfMark(std::string_view text);

/// "line 7, column 2", as a text editor counts: in characters, and without a byte-order mark.
[[nodiscard]] std::string lineAndColumn(std::string_view text, std::size_t offset, int firstLine = 1);

/// Where a key or a value begins, given how many keys and values begin before it.
/// The text must be sound JSON up to there.
[[nodiscard]] std::size_t offsetOfToken(std::string_view text, std::size_t tokensBefore);

/// Where `part` begins in the text that `whole` was parsed from, if it is a part of it.
[[nodiscard]] std::optional<std::size_t> offsetOf(const Json* part, const Json& whole, std::string_view text);

} // namespace lanesmith
