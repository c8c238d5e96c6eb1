#pragma once

#include "core/model/field.h"
#include "core/model/spread.h"

namespace lanesmith {

enum class Pick {
    All,
    First,    ///< The `count` nearest the player.
    Random,   ///< Any `count`.
    Adjacent, ///< Any `count` with no other lane between them.
};

inline constexpr std::array<std::string_view, 4> pickNames{"all", "first", "random", "adjacent"};

/// How one field comes to differ, or not, from each chosen lane to the next.
enum class Pattern {
    Each,        ///< Every lane rolls `value` for itself.
    Shared,      ///< Rolled once for all.
    Stepped,     ///< Rolled for the first, and `by` more on each lane after it.
    Alternating, ///< Left and right in turn, or the two ends of `value`.
    Relative,    ///< `by` more than on the first lane of the choice `to`, or than on the lane itself.
};

inline constexpr std::array<std::string_view, 5> patternNames{"each", "shared", "stepped", "alternating",
                                                              "relative"};

/// A rule sets the fields of whole layers, which the phase of one object is not.
inline constexpr auto settableFieldCount = static_cast<std::size_t>(Field::Phase);

struct Assignment {
    Field field = Field::Speed;
    Pattern pattern = Pattern::Each;
    Setting value;            ///< If unset, a pattern starts from the first lane's own roll.
    std::int64_t by = 0;      ///< In the field's unit, or in thousandths of an interval.
    bool inIntervals = false; ///< Only for a field that is in ticks.
    std::string to;           ///< The name of an earlier rule.
    Extras valueExtras;
    Extras extras;

    bool operator==(const Assignment&) const = default;
};

/// One sentence of a scenario: choose some lanes of a placed chunk, and change them.
struct LaneRule {
    std::string name; ///< What later rules call this rule's choice.

    // The candidates are the lanes that pass all of these, in this order.
    std::optional<LaneKind> kind;
    std::string type; ///< One of the project's lane types.
    /// The lanes that have a layer of this thing, or whose own objects are it. That layer is what is set.
    std::string thing;
    std::string among;               ///< The name of an earlier rule.
    std::optional<Spread> positions; ///< Counted from 1, and from the player.

    Pick pick = Pick::All;
    int count = 1;
    bool optional = false; ///< A chunk without the lanes for this rule is no problem.

    bool makePolice = false;
    std::vector<Assignment> assignments; ///< Carried out in order.
    bool wantsWholeTiles = false;        ///< It is from a format 1 file, and could give a log a fraction.
    Extras extras;

    bool operator==(const LaneRule&) const = default;
};

} // namespace lanesmith
