#pragma once

#include "app/sound/voice_pool.h"

#include <functional>
#include <stop_token>

namespace lanesmith {

/// Plays the pool's mix on the default audio device, and returns when it is stopped, or when that device is
/// lost or not there. It calls `opened` before the first sound. sound.cmake chooses who implements it.
void playOnDefaultDevice(VoicePool& voices, const std::stop_token& stop, const std::function<void()>& opened);

} // namespace lanesmith
