#pragma once

#include "core/model/lane.h"
#include "core/model/units.h"
#include "core/world/dice.h"

namespace lanesmith {

/// One number for each field of a part, with every default, roll and "auto" worked out.
/// A police lane rolls a speed for each car; here it has the slowest.
using LaneValues = PerField<std::int64_t>;

/// The numbers that a fixed or ranged field can take. They are held within the field's limits, so that a
/// lane in error can still be previewed while it is being mended.
[[nodiscard]] Range allowedRange(const Fields& fields, const FieldSpec& spec);

/// The columns among which a layer that stands rolls more.
[[nodiscard]] inline Columns columnsToRoll(const Layer& layer, int width) {
    const Columns field = Columns::upTo(width);
    return (layer.among.empty() ? field : layer.among & field) - layer.columns;
}

/// What a part of a lane rolls with, in the copy of its chunk that has `seed`.
[[nodiscard]] Dice diceOf(const Lane& lane, PartIndex at, Seed seed);
[[nodiscard]] Dice diceOfObject(Dice ofLayer, int index);

[[nodiscard]] LaneValues rollValues(const Fields& fields, Dice dice);

[[nodiscard]] inline LaneValues valuesOf(const Lane& lane, PartIndex at, Seed seed) {
    return rollValues(lane.part(at), diceOf(lane, at, seed));
}

/// Fills in the "auto" fields from the others.
void workOutAutos(const Fields& fields, LaneValues& values);

/// The ticks from the last object of a burst to the first of the next.
[[nodiscard]] constexpr std::int64_t pauseOf(const LaneValues& values) {
    return values[Field::Gap] * values[Field::Interval] / 1000;
}

/// The ticks after which a layer emits the same again. For a belt, the time that a tile takes to pass.
[[nodiscard]] Tick periodOf(const Preset& preset, const LaneValues& values);

/// The seats on a log of this length.
[[nodiscard]] constexpr int seatsOn(Distance length) {
    return std::max(1, columnAt(length + oneTile / 2));
}

/// The fewest and the most that a log of this river can have.
[[nodiscard]] Range seatsOfLogs(const Lane& river);

/// Whether the seed makes any difference to what the player meets on the lane.
[[nodiscard]] bool hasRolls(const Lane& lane);

} // namespace lanesmith
