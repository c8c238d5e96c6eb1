#pragma once

#include "app/sound/synth.h"

namespace lanesmith {

/// The master comes first, and is over the others.
enum class SoundGroup { Master, Effects, Warnings, Interface };

inline constexpr int soundGroupCount = static_cast<int>(SoundGroup::Interface) + 1;

/// In the order of `soundNames`.
enum class Clip {
    Hop,
    Bump,
    Pickup,
    Checkpoint,
    Finish,
    Splash,
    Crash,
    Swoop,
    Siren,
    TrainBell,
    TrainPass,
    Menu
};

inline constexpr int clipCount = static_cast<int>(Clip::Menu) + 1;
static_assert(clipCount == soundNames.size());

[[nodiscard]] SoundGroup groupOf(Clip clip);

/// All clips are synthesised at the first call.
[[nodiscard]] const Samples& samplesOf(Clip clip);

} // namespace lanesmith
