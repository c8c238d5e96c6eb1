#pragma once

#include "core/model/lane.h"

namespace lanesmith {

/// A layer of this preset that shows what it does, and leaves a way across.
[[nodiscard]] Layer starterLayer(const Preset& preset, int width);

/// As the last, under a key that no other has. Does nothing beyond the limit on layers.
[[nodiscard]] Lane withLayerAdded(Lane lane, Layer layer);

/// `index` counts as in `PartIndex`, and must not be the lane's own.
[[nodiscard]] Lane withoutLayer(Lane lane, int index);

/// A pulse that is taken away takes its settings along.
[[nodiscard]] Lane withPulse(Lane lane, PartIndex at, bool pulses);

/// Riders that went by the old name follow it.
[[nodiscard]] Lane withThing(Lane lane, PartIndex at, const std::string& thing);

/// A lane's own layers have keys from here on if it follows a type, to keep clear of the type's.
inline constexpr std::int64_t firstOwnLayerKey = 100;

} // namespace lanesmith
