#include "app/sound/audio_output.h"

#if !defined(LANESMITH_SOUND_PULSE) && !defined(LANESMITH_SOUND_QT)

void lanesmith::playOnDefaultDevice(VoicePool& /*voices*/, const std::stop_token& /*stop*/,
                                    const std::function<void()>& /*opened*/) {}

#endif
