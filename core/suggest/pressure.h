#pragma once

#include "core/model/lane.h"

#include <functional>

namespace lanesmith {

/// The nearest that a designer would have typed, such as a speed of 2.75 or an interval of 1.2 s.
[[nodiscard]] std::int64_t roundish(Unit unit, std::int64_t value);

inline constexpr int mostPressure = 12;

using FieldTest = std::function<bool(PartIndex, Field)>;

/// The lane so many notches harder or, below 0, easier: faster, denser, with shorter logs and shorter lulls.
/// Values come out round, and lanes that shared one still do. It stops short of giving the lane a fault.
[[nodiscard]] Lane pressed(const Lane& lane, int notches, int width, const FieldTest& isLocked);

} // namespace lanesmith
