#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace lanesmith {

using CsvCell = std::variant<std::monostate, std::int64_t, double, std::string>;
using CsvTable = std::vector<std::vector<CsvCell>>;

/// RFC 4180 in UTF-8, with the mark by which Excel knows that. A text that a spreadsheet could take for a
/// formula gets an apostrophe before it.
[[nodiscard]] std::string csvText(const CsvTable& table);

} // namespace lanesmith
