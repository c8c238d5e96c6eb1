#pragma once

#include "core/model/setting.h"
#include "core/model/units.h"

namespace lanesmith {

/// A roll that depends only on a seed and the keys given to `with`, never on which rolls came before.
/// The arithmetic is part of the file format: see "Dice" in docs/specification.md.
class Dice {
public:
    constexpr explicit Dice(Seed seed) : m_bits(mix(seed)) {}

    /// Independent dice for one purpose. `key` is an integer or an enumerator.
    template <typename Key>
    [[nodiscard]] constexpr Dice with(Key key) const {
        return Dice(m_bits ^ static_cast<std::uint64_t>(key));
    }

    [[nodiscard]] constexpr std::uint64_t bits() const { return m_bits; }

    [[nodiscard]] constexpr std::int64_t within(Range range, std::int64_t step = 1) const {
        const auto choices = static_cast<std::uint64_t>((range.max - range.min) / step + 1);
        return range.min + static_cast<std::int64_t>(m_bits % choices) * step;
    }

    /// The same fraction of any `whole` below 2^32, so a rolled offset keeps its place as its period changes.
    [[nodiscard]] constexpr std::int64_t fractionOf(std::int64_t whole) const {
        return static_cast<std::int64_t>((m_bits >> 32) * static_cast<std::uint64_t>(whole) >> 32);
    }

private:
    /// One step of SplitMix64.
    static constexpr std::uint64_t mix(std::uint64_t bits) {
        bits += 0x9e3779b97f4a7c15;
        bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
        return bits ^ bits >> 31;
    }

    std::uint64_t m_bits;
};

} // namespace lanesmith
