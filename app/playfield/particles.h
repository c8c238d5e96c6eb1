#pragma once

#include "app/playfield/sketch.h"
#include "core/world/moment.h"

namespace lanesmith {

enum class Burst { Dust, Splash, Crash, Sparkle, Confetti };

/// A fixed pool of flying cubes; a new one takes the place of the oldest. Each is a function of the time, so
/// they fly alike at any frame rate, and stand still while the game does.
class Particles {
public:
    static constexpr std::size_t capacity = 192;

    void add(Burst burst, Spot from, Tick at);
    void sketch(Sketch& sketch, Moment now) const;

private:
    struct Particle {
        Spot from;
        QVector3D velocity; ///< Across, up and along, in tiles a second.
        Tick born;
        float life = 0; ///< In seconds.
        float size = 0;
        float gravity = 0;
        QRgb colour = 0;
    };

    std::array<Particle, capacity> m_pool;
    std::size_t m_added = 0;
};

} // namespace lanesmith
