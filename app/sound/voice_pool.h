#pragma once

#include "app/sound/clips.h"

#include <array>
#include <cstdint>
#include <mutex>
#include <optional>

namespace lanesmith {

/// A fixed number of voices, and the mix of them. The game starts clips on one thread while the speaker
/// takes the mix on another.
class VoicePool {
public:
    static constexpr std::size_t voiceCount = 12;

    /// With every voice busy, takes the one that has played the longest.
    void play(Clip clip, float loudness = 1);
    /// For the clips that start from now on.
    void setOwnSounds(const OwnSounds& sounds);
    void setGain(SoundGroup group, float gain);
    void silence();
    /// The clips that have been started and have not been mixed to their end.
    [[nodiscard]] std::vector<Clip> sounding() const;

    /// Fills `out` with the next stretch of sound.
    void mix(std::span<std::int16_t> out);

private:
    struct Voice {
        std::optional<Clip> clip;
        float loudness = 1;
        std::size_t position = 0;
        SharedSamples own; ///< In place of the clip's. It outlives a change of theme.
    };

    [[nodiscard]] float nextSampleOf(Voice& voice) const;

    mutable std::mutex m_mutex;
    std::array<Voice, voiceCount> m_voices;
    OwnSounds m_ownSounds;
    std::array<float, soundGroupCount> m_gains{1, 1, 1, 1};
};

} // namespace lanesmith
