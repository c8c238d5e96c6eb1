#include "core/study/csv.h"

#include <array>
#include <charconv>
#include <utility>

namespace lanesmith {
namespace {

struct CellWriter {
    std::string& csv;

    void operator()(std::monostate) const {}
    void operator()(std::int64_t number) const { csv += std::to_string(number); }

    void operator()(double number) const {
        std::array<char, 32> digits{};
        csv.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number,
                                                std::chars_format::general, 4)
                                      .ptr);
    }

    void operator()(const std::string& text) const {
        const auto isAmong = [](char letter, std::string_view letters) {
            return letters.find(letter) != std::string_view::npos;
        };
        csv += '"';
        // Where the comma is the decimal sign, a spreadsheet splits at semicolons, and so misreads the
        // quotes.
        for (bool mayBeginCell = true; const char letter : text) {
            csv += mayBeginCell && isAmong(letter, "=+-@") ? "'" : "";
            csv.append(letter == '"' ? 2 : 1, letter);
            mayBeginCell = isAmong(letter, ";\t\r\n") || (mayBeginCell && isAmong(letter, " \""));
        }
        csv += '"';
    }
};

} // namespace

std::string csvText(const CsvTable& table) {
    std::string csv = "\xEF\xBB\xBF";
    for (const std::vector<CsvCell>& row : table) {
        for (const char* comma = ""; const CsvCell& cell : row) {
            csv += std::exchange(comma, ",");
            std::visit(CellWriter{csv}, cell);
        }
        csv += "\r\n";
    }
    return csv;
}

} // namespace lanesmith
