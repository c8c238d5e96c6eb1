#pragma once

#include <optional>
#include <string>
#include <vector>

namespace lanesmith {

enum class Severity {
    Hint,
    Warning,
    Error,      ///< The design breaks a rule or a limit.
    Unreadable, ///< The file cannot be read, or is not what it should be.
};

struct Diagnostic {
    Severity severity = Severity::Error;
    std::string file;
    std::string place; ///< Such as "lane 3" or "line 7, column 2"; empty for the file as a whole.
    std::string cause;

    /// "ab.chunk.json: lane 3: speed is 0, and must be from 0.05 to 200".
    [[nodiscard]] std::string text() const;
    bool operator==(const Diagnostic&) const = default;
};

using Diagnostics = std::vector<Diagnostic>;

/// `Hint` if there are none.
[[nodiscard]] Severity worstOf(const Diagnostics& diagnostics);

/// What came of reading. Without a value, the last diagnostic says why; with one, there are only warnings.
template <typename T>
struct Parsed {
    std::optional<T> value;
    Diagnostics diagnostics;
};

/// With line breaks, a terminal's commands and changes of writing direction spelt out as JSON does, so that a
/// name stays on its line and cannot pass for anything else.
[[nodiscard]] std::string printable(std::string_view text);

/// An id or a name, as a message shows it: printable, and cut short if no file's name is that long.
[[nodiscard]] std::string inQuotes(std::string_view text);

/// Joins the parts that are not empty with ": ".
[[nodiscard]] std::string joinPlaces(std::string outer, std::string_view inner);

} // namespace lanesmith
