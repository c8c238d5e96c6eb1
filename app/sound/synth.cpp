#include "app/sound/synth.h"

#include "core/world/dice.h"

#include <cmath>
#include <numbers>

namespace lanesmith {
namespace {

constexpr double fullTurn = 2 * std::numbers::pi;

class Oscillator {
public:
    double next(Wave wave, double pitch) {
        const double turn = fullTurn * pitch / sampleRate;
        m_phase += turn;
        switch (wave) {
        case Wave::Sine:
            return std::sin(m_phase);
        case Wave::Triangle:
            return std::asin(std::sin(m_phase)) * 2 / std::numbers::pi;
        case Wave::Square:
            // Rounded, since a true square's edges alias into a fizz.
            return std::tanh(4 * std::sin(m_phase));
        case Wave::Noise:
            break;
        }
        m_dice = m_dice.with(0);
        const double share = 1 - std::exp(-turn);
        m_filtered += share * (static_cast<double>(m_dice.within({-1000, 1000})) / 1000 - m_filtered);
        // The filter takes away loudness along with the highs.
        return m_filtered / std::sqrt(share);
    }

private:
    double m_phase = 0;
    double m_filtered = 0;
    Dice m_dice{0};
};

/// Begins and ends at 0, so that no tone clicks.
double envelopeOf(const Tone& tone, double time) {
    const double left = (tone.length - time) / (tone.length - tone.attack);
    return time < tone.attack ? time / tone.attack : left * left;
}

} // namespace

Samples synthesise(std::span<const Tone> tones) {
    Samples samples;
    for (const Tone& tone : tones) {
        const auto first = static_cast<std::size_t>(tone.start * sampleRate);
        const auto count = static_cast<std::size_t>(tone.length * sampleRate);
        samples.resize(std::max(samples.size(), first + count));
        Oscillator oscillator;
        for (std::size_t index = 0; index < count; ++index) {
            const double time = static_cast<double>(index) / sampleRate;
            const double pitch = std::lerp(tone.pitch, tone.endPitch, time / tone.length);
            samples[first + index] +=
                static_cast<float>(tone.level * envelopeOf(tone, time) * oscillator.next(tone.wave, pitch));
        }
    }
    return samples;
}

} // namespace lanesmith
