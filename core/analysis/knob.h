#pragma once

#include "core/model/chunk.h"
#include "core/model/units.h"

#include <set>

namespace lanesmith {

/// One field of one part of a lane.
struct LaneField {
    int lane = 0;
    Field field = Field::Speed;
    PartIndex part;

    auto operator<=>(const LaneField&) const = default;
};

/// The fields of a part that tuning may change.
[[nodiscard]] std::vector<Field> tunableFields(const Fields& part);

/// One field, on one lane or on several together.
struct Knob {
    std::vector<LaneField> places; ///< Never empty.

    [[nodiscard]] Field field() const { return places.front().field; }
    [[nodiscard]] bool shiftsPhase() const {
        return field() == Field::Offset || field() == Field::Counter || field() == Field::PulseOffset;
    }
};

/// A knob for each field that is not locked, and then one for each such field on all its lanes at once, for
/// where two lanes are as tight as each other.
[[nodiscard]] std::vector<Knob> knobsOf(const Chunk& chunk, const std::set<LaneField>& locks);

/// Scales the field by `thousandths`, within what a slider covers; a phase moves by that much of the period.
/// A range stays a range, and "auto" and "random" start from what they are with `seed`.
/// Nothing if that gives a lane a fault.
[[nodiscard]] std::optional<Chunk> turned(Chunk chunk, const Knob& knob, std::int64_t thousandths, Seed seed);

} // namespace lanesmith
