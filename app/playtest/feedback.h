#pragma once

#include "app/playfield/particles.h"
#include "app/sound/voice_pool.h"
#include "core/run/run.h"

namespace lanesmith {

/// Makes the sound and the particles of something that has just happened in `run`.
void giveFeedback(const RunEvent& event, const Run& run, VoicePool& voices, Particles& particles);

} // namespace lanesmith
