#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>

namespace lanesmith {

/// A whole number of some unit. The tag keeps ticks, distances and speeds from being mixed up.
template <typename Tag>
class Quantity {
public:
    constexpr Quantity() = default;
    constexpr explicit Quantity(std::int64_t count) : m_count(count) {}

    [[nodiscard]] constexpr std::int64_t count() const { return m_count; }

    constexpr auto operator<=>(const Quantity&) const = default;
    constexpr Quantity operator-() const { return Quantity(-m_count); }
    constexpr Quantity operator+(Quantity other) const { return Quantity(m_count + other.m_count); }
    constexpr Quantity operator-(Quantity other) const { return Quantity(m_count - other.m_count); }
    constexpr Quantity operator*(std::int64_t factor) const { return Quantity(m_count * factor); }
    constexpr Quantity operator/(std::int64_t divisor) const { return Quantity(m_count / divisor); }
    constexpr Quantity& operator+=(Quantity other) { return *this = *this + other; }
    constexpr Quantity& operator-=(Quantity other) { return *this = *this - other; }

private:
    std::int64_t m_count = 0;
};

/// 1/300 second: a moment, or a length of time.
using Tick = Quantity<struct TickTag>;
/// 1/300,000 tile, across the field or along it.
using Distance = Quantity<struct DistanceTag>;
/// 1/1000 tile a second, which is exactly the `Distance` covered in one tick.
using Speed = Quantity<struct SpeedTag>;

using Row = std::int64_t;
using Seed = std::uint64_t;

inline constexpr std::int64_t ticksPerSecond = 300;
inline constexpr Tick oneTick{1};
inline constexpr Distance oneTile{300'000};

/// From `begin` up to, but not including, `end`.
template <typename T>
struct Span {
    T begin{};
    T end{};

    [[nodiscard]] constexpr bool empty() const { return end <= begin; }
    [[nodiscard]] constexpr T size() const { return end - begin; }
    [[nodiscard]] constexpr bool contains(T value) const { return begin <= value && value < end; }
    [[nodiscard]] constexpr bool overlaps(Span other) const { return begin < other.end && other.begin < end; }
    bool operator==(const Span&) const = default;
};

using TickSpan = Span<Tick>;
using RowSpan = Span<Row>;
using Extent = Span<Distance>;

/// Beyond every tick that can be asked about, with room left to add to it.
inline constexpr Tick eternity{std::int64_t{1} << 60};
inline constexpr TickSpan always{-eternity, eternity};
inline constexpr TickSpan never{eternity, eternity};

[[nodiscard]] constexpr TickSpan shared(TickSpan one, TickSpan other) {
    return {std::max(one.begin, other.begin), std::min(one.end, other.end)};
}

// Ticks and positions go below zero, where the built-in division rounds the wrong way.
// Every divisor here must be positive.

constexpr std::int64_t floorDiv(std::int64_t value, std::int64_t divisor) {
    return value / divisor - (value % divisor < 0 ? 1 : 0);
}

constexpr std::int64_t ceilDiv(std::int64_t value, std::int64_t divisor) {
    return -floorDiv(-value, divisor);
}

constexpr std::int64_t floorMod(std::int64_t value, std::int64_t divisor) {
    return value - floorDiv(value, divisor) * divisor;
}

constexpr Tick floorMod(Tick tick, Tick period) {
    return Tick(floorMod(tick.count(), period.count()));
}

constexpr Distance operator*(Speed speed, Tick time) {
    return Distance(speed.count() * time.count());
}

/// The fewest ticks after which something at `speed` has covered at least `distance`.
constexpr Tick ticksToCover(Distance distance, Speed speed) {
    return Tick(ceilDiv(distance.count(), speed.count()));
}

constexpr Distance milliTiles(std::int64_t thousandths) {
    return oneTile / 1000 * thousandths;
}

constexpr std::int64_t inMilliTiles(Distance distance) {
    return distance.count() / milliTiles(1).count();
}

constexpr Distance columnCentre(int column) {
    return oneTile * column + oneTile / 2;
}

constexpr Extent tileOf(int column) {
    return {oneTile * column, oneTile * (column + 1)};
}

constexpr int columnAt(Distance x) {
    return static_cast<int>(floorDiv(x.count(), oneTile.count()));
}

// For showing and drawing only: the simulation never sees a fraction.

constexpr double inTiles(Distance distance) {
    return static_cast<double>(distance.count()) / static_cast<double>(oneTile.count());
}

constexpr double inSeconds(Tick time) {
    return static_cast<double>(time.count()) / ticksPerSecond;
}

} // namespace lanesmith
