#pragma once

#include "core/model/columns.h"
#include "core/model/extras.h"
#include "core/model/field.h"
#include "core/model/lane_pattern.h"
#include "core/model/spawns.h"

#include <map>

namespace lanesmith {

/// The part of a lane that the simulation reads. Copying it allocates nothing.
struct LaneDesign {
    LaneKind kind = LaneKind::Grass;
    /// Names the lane to the rolls, so that they follow it when it moves.
    std::int64_t key = 0;
    PerField<Setting> settings;
    Columns blocked; ///< Grass only.
    Columns rocks;   ///< Those of `blocked` that look like a rock rather than a tree.
    Columns pads;    ///< Ponds only.
    /// On a road or a river, takes the place of bursts unless it is empty. Phases count from the offset.
    LanePattern pattern;

    [[nodiscard]] constexpr bool isPattern() const { return allowsPattern(kind) && !pattern.empty(); }

    /// The lane's own setting, or else the default.
    [[nodiscard]] constexpr Setting effective(const FieldSpec& spec) const {
        const Setting& own = settings[spec.field];
        return own.mode == Setting::Mode::Unset ? spec.byDefault : own;
    }

    bool operator==(const LaneDesign&) const = default;
};

/// The fields of this very lane: a pattern has a period where its kind has bursts.
[[nodiscard]] inline std::span<const FieldSpec> fieldsOf(const LaneDesign& lane) {
    return lane.isPattern() ? patternFieldsOf(lane.kind) : fieldsOf(lane.kind);
}

/// Null if the lane has no such field.
[[nodiscard]] inline const FieldSpec* findField(const LaneDesign& lane, Field field) {
    const auto fields = fieldsOf(lane);
    const auto found = std::ranges::find(fields, field, &FieldSpec::field);
    return found == fields.end() ? nullptr : &*found;
}

struct Lane : LaneDesign {
    Extras extras;
    /// Unknown keys found beside a range's `min` and `max`.
    std::map<Field, Extras> rangeExtras;
    /// Unknown keys of the pattern's objects, by index.
    std::map<int, Extras> objectExtras;
    std::vector<SpawnPoint> spawns;
    std::vector<PropSlot> props; ///< Grass only.

    bool operator==(const Lane&) const = default;
};

} // namespace lanesmith
