#pragma once

#include "app/sound/voice_pool.h"

#include <QThread>

#include <memory>

namespace lanesmith {

/// Plays a pool's mix on the default audio device for as long as it lives. It has a thread of its own, so
/// that a slow frame does not make the sound stutter. Null where there is no device, or no Qt Multimedia.
[[nodiscard]] std::unique_ptr<QThread> openSpeaker(VoicePool& voices);

} // namespace lanesmith
