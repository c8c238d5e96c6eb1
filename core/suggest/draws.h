#pragma once

#include "core/world/dice.h"

#include <initializer_list>
#include <iterator>

namespace lanesmith {

/// One roll after another. Make each draw a statement of its own, since compilers order arguments as they
/// like.
class Draws {
public:
    explicit Draws(Dice dice) : m_dice(dice) {}

    /// Both ends included.
    int within(std::int64_t min, std::int64_t max) {
        return static_cast<int>(m_dice.with(m_drawn++).within({min, max}));
    }
    bool chance(int percent) { return within(0, 99) < percent; }

    template <typename List>
    const auto& among(const List& list) {
        return *std::next(list.begin(), within(0, std::ssize(list) - 1));
    }
    template <typename T>
    T oneOf(std::initializer_list<T> list) {
        return among(list);
    }

private:
    Dice m_dice;
    int m_drawn = 0;
};

} // namespace lanesmith
