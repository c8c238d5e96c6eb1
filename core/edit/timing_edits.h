#pragma once

#include "core/world/rolled_lane.h"

// Edits that a hand makes on the timeline. `rolled` is the layer as the designer sees it. Each pins what it
// changes.

namespace lanesmith {

/// Pins its offset or counter so that all its objects come `delay` later.
[[nodiscard]] Layer delayed(Layer layer, const RolledLayer& rolled, Tick delay);

/// The same for every layer and pulse of a lane, as it is with `seed`.
[[nodiscard]] Lane delayed(Lane lane, int width, Seed seed, Tick delay);

/// The field that sets how long after the object before it this one comes: the gap for the first of a burst,
/// and otherwise the interval. Nothing for a train or an object of a pattern.
[[nodiscard]] std::optional<Field> spacingFieldOf(const Layer& layer, const RolledLayer& rolled,
                                                  Tick emitted);

/// Changes that field so that the object comes `delay` later, as nearly as whole ticks allow. The first
/// object of its burst stays where it is or, if it is the first, the object before it does.
[[nodiscard]] Layer withSpacingStretched(Layer layer, const RolledLayer& rolled, Tick emitted, Tick delay);

/// Moves one end of a rail's warning, `WarnOn` or `WarnOff`, as far as the other end and the period allow.
[[nodiscard]] Layer withWarningEndDelayed(Layer layer, const RolledLayer& rolled, Field end, Tick delay);

/// Moves an edge of the spell of a pulse that begins at `begin`. `PulseOffset` moves the whole pulse,
/// `PulseOn` the spell's end, `PulseWarn` the beginning of its notice, and `PulsePeriod` its beginning while
/// the spell before it stays where it is.
[[nodiscard]] Part withPulseEdgeDelayed(Part part, const Pulse& pulse, Field edge, Tick begin, Tick delay);

} // namespace lanesmith
