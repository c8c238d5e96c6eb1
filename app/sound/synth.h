#pragma once

#include "app/art/sound_file.h"

#include <span>

namespace lanesmith {

enum class Wave {
    Sine,
    Triangle,
    Square,
    Noise, ///< Its pitch is where it is cut off: low for a rumble, high for a hiss.
};

/// One stroke of a sound. Times are in seconds, and pitches in hertz.
struct Tone {
    Wave wave = Wave::Sine;
    double start = 0;
    double length = 0;
    double pitch = 440;
    double endPitch = 440; ///< It glides to this.
    double level = 0.5;
    double attack = 0.004; ///< It swells for this long, and then dies away.
};

[[nodiscard]] Samples synthesise(std::span<const Tone> tones);

} // namespace lanesmith
