#pragma once

#include "core/model/rules.h"

#include <set>
#include <string>

namespace lanesmith {

// The keys of the rules that are not among `ruleFields`.
inline constexpr std::string_view gearsKey = "scroll_speeds";
inline constexpr std::string_view startColumnKey = "start_column";
inline constexpr std::string_view sideHopsKey = "side_hops";

/// Some of the rules, which stand in for the project's.
struct RuleOverrides {
    std::set<std::string, std::less<>> keys;
    Rules values; ///< The others are at their defaults.
    Extras extras;

    [[nodiscard]] Rules appliedTo(Rules rules) const;
    /// Takes one rule over from `rules`.
    void add(std::string_view key, const Rules& rules);
    void remove(std::string_view key);
    bool operator==(const RuleOverrides&) const = default;
};

} // namespace lanesmith
