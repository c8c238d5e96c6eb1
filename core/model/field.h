#pragma once

#include "core/model/lane_kind.h"
#include "core/model/setting.h"

#include <optional>
#include <span>
#include <string>

namespace lanesmith {

/// The numbers take part in the rolls, so they never change: a new field goes at the end.
enum class Field { Direction, Speed, Cycle, Interval, Gap, Offset, Length, Period, Counter, WarnOn, WarnOff };

inline constexpr std::size_t fieldCount = static_cast<std::size_t>(Field::WarnOff) + 1;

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

/// All that reading, writing, checking and the inspector know about one field of one kind of lane.
struct FieldSpec {
    Field field;
    std::string_view key;
    std::string_view label;
    Unit unit;
    Range limits;
    Range useful; ///< What a slider covers.
    Setting byDefault;
    std::string_view help;
    std::int64_t step = 1; ///< Every value is a multiple of this.

    /// The nearest value at or below `value` that the field can take, or else its least.
    [[nodiscard]] constexpr std::int64_t held(std::int64_t value) const {
        return limits.clamp(value) / step * step;
    }

    /// "auto" and "random" are allowed just where they are the default.
    [[nodiscard]] constexpr bool allows(Setting::Mode mode) const {
        if (mode == Setting::Mode::Auto || mode == Setting::Mode::Random) {
            return mode == byDefault.mode;
        }
        return mode != Setting::Mode::Ranged || unit != Unit::Direction;
    }
};

/// In the order of files and the inspector.
[[nodiscard]] std::span<const FieldSpec> fieldsOf(LaneKind kind);

/// The same for a road or a river whose objects are placed by hand.
[[nodiscard]] std::span<const FieldSpec> patternFieldsOf(LaneKind kind);

/// Null if lanes of this kind have no such field.
[[nodiscard]] const FieldSpec* findField(LaneKind kind, Field field);
[[nodiscard]] const FieldSpec* findField(LaneKind kind, std::string_view key);

/// A field whatever the lane: a road's, or else a rail's. Its key and unit are those of every kind.
[[nodiscard]] const FieldSpec& generalSpec(Field field);

/// The field that shifts a moving lane in time: a rail's counter, or else the offset.
constexpr Field phaseFieldOf(LaneKind kind) {
    return kind == LaneKind::Rail ? Field::Counter : Field::Offset;
}

} // namespace lanesmith
