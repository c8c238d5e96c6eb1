#pragma once

#include "core/format/reader.h"
#include "core/format/replay_file.h"

// The parts of a replay, for files that hold runs.

namespace lanesmith {

/// A pack like any other, whose lanes must also be fit to play.
[[nodiscard]] Project readPlayablePack(const ValueReader& value);
[[nodiscard]] Replay readReplayObject(ObjectReader& object);
/// A saved run that is safe to play on `pack`.
[[nodiscard]] Recording readRunOn(const ValueReader& value, const Project& pack);
[[nodiscard]] Json savedRunJson(const SavedRun& saved);

} // namespace lanesmith
