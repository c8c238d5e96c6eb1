#pragma once

#include "core/edit/patch.h"
#include "core/format/diagnostic.h"

namespace lanesmith {

/// An edit that mends a problem, in the project as it was checked.
struct Fix {
    std::string label; ///< Such as "Set gap to 2.5".
    Patch patch;

    bool operator==(const Fix&) const = default;
};

/// The `check` of what a file's reader said. If that is an error, the file is not in the project.
inline constexpr const char* fileCheck = "file";
/// The `check` of all that is wrong with a theme or its files. None of it bears on a run.
inline constexpr const char* themeCheck = "theme";
/// The `check` of a chunk that can be crossed, but not always with the minimum window.
inline constexpr const char* tightCheck = "tight";
/// The `check` of a chunk that most players cross without looking.
inline constexpr const char* holdForwardCheck = "hold-forward";

/// A diagnostic, with as much as is known of where to go to see it.
struct Problem : Diagnostic {
    std::string check;    ///< A lasting name for its kind, such as "short-gap".
    std::string chunk;    ///< An id, or empty.
    std::string scenario; ///< An id, or empty. With one, `seed` is that of a run, or with `tick` that of the
                          ///< chunk's roll in it.
    std::optional<int> lane;
    std::optional<Seed> seed;
    std::optional<Tick> tick;
    std::optional<int> column; ///< In which the player enters.
    std::optional<Fix> fix;
    std::optional<int> stage; ///< Of the scenario.

    bool operator==(const Problem&) const = default;
};

using Problems = std::vector<Problem>;

} // namespace lanesmith
