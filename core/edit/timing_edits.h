#pragma once

#include "core/world/rolled_lane.h"

// Edits that a hand makes on the timeline. `rolled` is the lane as the designer sees it. Each pins what it
// changes.

namespace lanesmith {

/// The field that sets how long after the object before it this one comes: the gap for the first of a burst,
/// and otherwise the interval. Nothing for a train or an object of a pattern.
[[nodiscard]] std::optional<Field> spacingFieldOf(const Lane& lane, const RolledLane& rolled, Tick emitted);

/// Changes that field so that the object comes `delay` later, as nearly as whole ticks allow. The first
/// object of its burst stays where it is or, if it is the first, the object before it does.
[[nodiscard]] Lane withSpacingStretched(Lane lane, const RolledLane& rolled, Tick emitted, Tick delay);

/// Moves one end of a rail's warning, `WarnOn` or `WarnOff`, as far as the other end and the period allow.
[[nodiscard]] Lane withWarningEndDelayed(Lane lane, const RolledLane& rolled, Field end, Tick delay);

} // namespace lanesmith
