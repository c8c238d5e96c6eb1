#pragma once

#include "core/world/dice.h"

#include <functional>
#include <vector>

namespace lanesmith {

/// Keys for `Dice::with`. They lie beyond every lane's key and every tick, and they never change.
enum class Purpose : std::uint64_t {
    Draw = std::uint64_t{1} << 48,
    Roll,
    Rule,
    Spawns,
    Point,
    Slot,
    Scatter,
    Hedge
};

/// Tolerates a range that is upside down while it is being edited.
[[nodiscard]] constexpr std::int64_t rollWithin(Dice dice, Range range) {
    return dice.within({range.min, std::max(range.min, range.max)});
}

/// True `times` out of `outOf`.
[[nodiscard]] constexpr bool happens(Dice dice, std::int64_t times, std::int64_t outOf) {
    return rollWithin(dice, {0, outOf - 1}) < times;
}

/// One of `choices`, each as likely as its weight. Null if all weigh nothing.
template <typename T, typename WeightOf>
[[nodiscard]] const T* drawByWeight(Dice dice, const std::vector<T>& choices, WeightOf weightOf) {
    std::int64_t total = 0;
    for (const T& choice : choices) {
        total += std::invoke(weightOf, choice);
    }
    std::int64_t ticket = rollWithin(dice, {0, total - 1});
    for (const T& choice : choices) {
        ticket -= std::invoke(weightOf, choice);
        if (ticket < 0) {
            return &choice;
        }
    }
    return nullptr;
}

} // namespace lanesmith
