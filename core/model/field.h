#pragma once

#include "core/model/lane_kind.h"
#include "core/model/setting.h"

#include <optional>
#include <span>
#include <string>

namespace lanesmith {

/// The numbers take part in the rolls, so they never change: a new field goes at the end.
enum class Field {
    Direction,
    Speed,
    Cycle,
    Interval,
    Gap,
    Offset,
    Length,
    Period,
    Counter,
    WarnOn,
    WarnOff,
    PulsePeriod,
    PulseOn,
    PulseOffset,
    PulseWarn,
    RolledCount,
    From,
    Phase
};

inline constexpr std::size_t fieldCount = static_cast<std::size_t>(Field::Phase) + 1;

constexpr bool isOfPulse(Field field) {
    return field >= Field::PulsePeriod && field <= Field::PulseWarn;
}

/// The first format of files in which it is a field.
constexpr int formatOf(Field field) {
    return field <= Field::WarnOff ? 1 : 2;
}

/// One `T` for each field.
template <typename T>
class PerField {
public:
    constexpr T& operator[](Field field) { return m_items[static_cast<std::size_t>(field)]; }
    constexpr const T& operator[](Field field) const { return m_items[static_cast<std::size_t>(field)]; }
    bool operator==(const PerField&) const = default;

private:
    std::array<T, fieldCount> m_items{};
};

enum class Unit {
    Direction, ///< A `Direction`, as its number.
    Count,
    Ticks,
    Milliseconds,
    Tiles,          ///< In thousandths.
    TilesPerSecond, ///< In thousandths.
    Intervals,      ///< In thousandths.
    Fraction,       ///< A chance or a scale, in thousandths.
};

constexpr bool inThousandths(Unit unit) {
    return unit == Unit::Tiles || unit == Unit::TilesPerSecond || unit == Unit::Intervals ||
           unit == Unit::Fraction;
}

/// A value as a file spells it, such as "1.5" or "left".
[[nodiscard]] std::string valueText(Unit unit, std::int64_t value);

/// "speed is 0, and must be from 0.05 to 200".
[[nodiscard]] std::string outOfRangeText(std::string_view key, Unit unit, std::int64_t value, Range limits);

/// All that reading, writing, checking and the inspector know about one field of one preset.
struct FieldSpec {
    Field field;
    std::string_view key;
    std::string_view label;
    Unit unit;
    Range limits;
    Range useful; ///< What a slider covers.
    Setting byDefault;
    std::string_view help;
    std::int64_t step = 1; ///< A range whose ends are multiples of this rolls only multiples.

    [[nodiscard]] constexpr std::int64_t stepWithin(Range range) const {
        return step > 1 && range.min % step == 0 && range.max % step == 0 ? step : 1;
    }

    /// "auto" and "random" are allowed just where they are the default.
    [[nodiscard]] constexpr bool allows(Setting::Mode mode) const {
        if (mode == Setting::Mode::Auto || mode == Setting::Mode::Random) {
            return mode == byDefault.mode;
        }
        return mode != Setting::Mode::Ranged || unit != Unit::Direction;
    }
};

} // namespace lanesmith
