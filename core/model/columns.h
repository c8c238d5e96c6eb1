#pragma once

#include "core/model/limits.h"
#include "core/model/units.h"

#include <bit>
#include <cstdint>

namespace lanesmith {

/// A set of columns. No chunk is wider than the 64 bits of one word.
struct Columns {
    std::uint64_t bits = 0;

    static constexpr Columns upTo(int width) {
        return {width >= limits::maxWidth ? ~std::uint64_t{0} : (std::uint64_t{1} << width) - 1};
    }

    static constexpr Columns only(int column) { return {std::uint64_t{1} << column}; }

    [[nodiscard]] constexpr bool empty() const { return bits == 0; }
    [[nodiscard]] constexpr bool contains(int column) const {
        return column >= 0 && column < limits::maxWidth && (bits >> column & 1) != 0;
    }

    constexpr void set(int column, bool member = true) {
        const std::uint64_t bit = std::uint64_t{1} << column;
        bits = member ? bits | bit : bits & ~bit;
    }

    [[nodiscard]] constexpr int size() const { return std::popcount(bits); }

    /// The right one of two that are as near. There must be one.
    [[nodiscard]] constexpr int nearestTo(int column) const {
        int aside = 0;
        while (!contains(column + aside) && !contains(column - aside)) {
            ++aside;
        }
        return contains(column + aside) ? column + aside : column - aside;
    }

    /// Calls `visit(int)` for each, from the left.
    template <typename Visit>
    constexpr void forEach(Visit&& visit) const {
        for (std::uint64_t left = bits; left != 0; left &= left - 1) {
            visit(std::countr_zero(left));
        }
    }

    /// Calls `visit(Span<int>)` for each stretch of neighbours, from the left.
    template <typename Visit>
    constexpr void forEachRun(Visit&& visit) const {
        for (Columns left = *this; !left.empty();) {
            const int begin = std::countr_zero(left.bits);
            const int end = begin + std::countr_one(left.bits >> begin);
            visit(Span<int>{begin, end});
            left = left - upTo(end);
        }
    }

    constexpr Columns operator&(Columns other) const { return {bits & other.bits}; }
    constexpr Columns operator|(Columns other) const { return {bits | other.bits}; }
    constexpr Columns operator-(Columns other) const { return {bits & ~other.bits}; }
    bool operator==(const Columns&) const = default;
};

} // namespace lanesmith
