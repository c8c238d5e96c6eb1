#pragma once

#include "core/model/lane.h"
#include "core/model/units.h"

namespace lanesmith {

/// One number for each field of a lane, with every default, roll and "auto" worked out.
/// A police lane rolls a speed for each car; here it has the slowest. A pattern has its number of objects
/// as its cycle and their mean spacing as its interval, for the scenario rules that count in those.
using LaneValues = PerField<std::int64_t>;

/// The numbers that a fixed or ranged field can take. They are held within the field's limits, so that a
/// lane in error can still be previewed while it is being mended.
[[nodiscard]] Range allowedRange(const LaneDesign& lane, const FieldSpec& spec);

/// What `lane` comes to in the copy of its chunk that has `seed`.
[[nodiscard]] LaneValues rollValues(const LaneDesign& lane, Seed seed);

/// Fills in the lane's "auto" fields from the others.
void workOutAutos(const LaneDesign& lane, LaneValues& values);

/// The ticks from the last object of a burst to the first of the next, on a road or a river.
[[nodiscard]] constexpr std::int64_t pauseOf(const LaneValues& values) {
    return values[Field::Gap] * values[Field::Interval] / 1000;
}

/// The ticks after which a moving lane repeats itself.
[[nodiscard]] Tick periodOf(LaneKind kind, const LaneValues& values);

/// Whether the seed makes any difference to how the lane moves.
[[nodiscard]] bool hasRolls(const LaneDesign& lane);

} // namespace lanesmith
