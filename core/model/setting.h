#pragma once

#include <algorithm>
#include <cstdint>

namespace lanesmith {

/// Both ends included.
struct Range {
    std::int64_t min = 0;
    std::int64_t max = 0;

    [[nodiscard]] constexpr bool contains(std::int64_t value) const { return min <= value && value <= max; }
    [[nodiscard]] constexpr std::int64_t clamp(std::int64_t value) const {
        return std::clamp(value, min, max);
    }
    bool operator==(const Range&) const = default;
};

/// What a designer has said about one field of a lane. Numbers are in the field's `Unit`.
struct Setting {
    enum class Mode {
        Unset,  ///< Left out of the file: the field's default applies.
        Fixed,  ///< Both ends of `range` hold the value.
        Ranged, ///< Rolled within `range`.
        Auto,   ///< Worked out from the lane's other fields.
        Random, ///< Either direction, or an offset anywhere in the period.
    };

    Mode mode = Mode::Unset;
    Range range;

    static constexpr Setting fixed(std::int64_t value) { return {Mode::Fixed, {value, value}}; }
    static constexpr Setting ranged(std::int64_t min, std::int64_t max) { return {Mode::Ranged, {min, max}}; }
    static constexpr Setting automatic() { return {Mode::Auto, {}}; }
    static constexpr Setting random() { return {Mode::Random, {}}; }

    [[nodiscard]] constexpr bool hasNumbers() const { return mode == Mode::Fixed || mode == Mode::Ranged; }
    [[nodiscard]] constexpr bool isRolled() const { return mode == Mode::Ranged || mode == Mode::Random; }
    bool operator==(const Setting&) const = default;
};

} // namespace lanesmith
