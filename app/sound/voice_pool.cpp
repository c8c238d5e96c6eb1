#include "app/sound/voice_pool.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace lanesmith {

void VoicePool::play(Clip clip, float loudness) {
    const std::scoped_lock lock(m_mutex);
    // Five trains that come together are one sound, and not one five times as loud.
    const auto twin = std::ranges::find_if(
        m_voices, [&](const Voice& voice) { return voice.clip == clip && voice.position == 0; });
    if (twin != m_voices.end()) {
        twin->loudness = std::max(twin->loudness, loudness);
        return;
    }
    *std::ranges::max_element(m_voices, {}, [](const Voice& voice) {
        return std::pair(!voice.clip, voice.position);
    }) = {.clip = clip, .loudness = loudness, .own = m_ownSounds[static_cast<std::size_t>(clip)]};
}

void VoicePool::setOwnSounds(const OwnSounds& sounds) {
    const std::scoped_lock lock(m_mutex);
    m_ownSounds = sounds;
}

void VoicePool::setGain(SoundGroup group, float gain) {
    const std::scoped_lock lock(m_mutex);
    m_gains[static_cast<std::size_t>(group)] = gain;
}

void VoicePool::silence() {
    const std::scoped_lock lock(m_mutex);
    m_voices = {};
}

std::vector<Clip> VoicePool::sounding() const {
    const std::scoped_lock lock(m_mutex);
    std::vector<Clip> clips;
    for (const Voice& voice : m_voices) {
        if (voice.clip) {
            clips.push_back(*voice.clip);
        }
    }
    return clips;
}

void VoicePool::mix(std::span<std::int16_t> out) {
    // Synthesising the clips, the first time, must not keep the game waiting for the lock.
    std::ignore = samplesOf(Clip::Hop);
    const std::scoped_lock lock(m_mutex);
    const float master = m_gains[static_cast<std::size_t>(SoundGroup::Master)];
    for (std::int16_t& sample : out) {
        float sum = 0;
        for (Voice& voice : m_voices) {
            sum += voice.clip ? nextSampleOf(voice) : 0;
        }
        // A loud moment is rounded off rather than clipped.
        sample =
            static_cast<std::int16_t>(std::tanh(sum * master) * std::numeric_limits<std::int16_t>::max());
    }
}

float VoicePool::nextSampleOf(Voice& voice) const {
    const Samples& samples = voice.own ? *voice.own : samplesOf(*voice.clip);
    const float sample =
        samples[voice.position] * voice.loudness * m_gains[static_cast<std::size_t>(groupOf(*voice.clip))];
    if (++voice.position == samples.size()) {
        voice = {};
    }
    return sample;
}

} // namespace lanesmith
