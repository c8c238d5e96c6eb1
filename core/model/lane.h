#pragma once

#include "core/model/columns.h"
#include "core/model/extras.h"
#include "core/model/field.h"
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

    /// The lane's own setting, or else the default.
    [[nodiscard]] constexpr Setting effective(const FieldSpec& spec) const {
        const Setting& own = settings[spec.field];
        return own.mode == Setting::Mode::Unset ? spec.byDefault : own;
    }

    bool operator==(const LaneDesign&) const = default;
};

struct Lane : LaneDesign {
    Extras extras;
    /// Unknown keys found beside a range's `min` and `max`.
    std::map<Field, Extras> rangeExtras;
    std::vector<SpawnPoint> spawns;
    std::vector<PropSlot> props; ///< Grass only.

    bool operator==(const Lane&) const = default;
};

} // namespace lanesmith
