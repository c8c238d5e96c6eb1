#include "app/playfield/particles.h"

#include "core/world/dice.h"

#include <numbers>

namespace lanesmith {
namespace {

struct BurstLook {
    int count;
    float outward, upward, gravity, life, size;
    std::array<QRgb, 3> colours;
};

// clang-format off
constexpr std::array<BurstLook, 5> burstLooks{{
//   count out   up    gravity life  size
    {5,    1.3F, 0.9F, 2,      .30F, .11F, {0xfff4f1e4, 0xffe4e8d4, 0xffffffff}}, // Dust
    {34,   1.7F, 6.5F, 16,     .85F, .20F, {0xffffffff, 0xffbfeaff, 0xff7fd4ff}}, // Splash
    {28,   3.4F, 5.5F, 15,     .80F, .19F, {0xffff8324, 0xfff6f7fb, 0xffffb066}}, // Crash
    {14,   1.8F, 4.2F, 8,      .60F, .15F, {0xffffd21f, 0xfffff2a8, 0xffffffff}}, // Sparkle
    {56,   3.6F, 7.5F, 9,      1.5F, .17F, {0xffff5a8a, 0xffffd21f, 0xff3dc8ff}}, // Confetti
}};
// clang-format on

} // namespace

void Particles::add(Burst burst, Spot from, Tick at) {
    const BurstLook& look = burstLooks[static_cast<std::size_t>(burst)];
    for (int nth = 0; nth < look.count; ++nth, ++m_added) {
        const auto share = [&](int purpose) {
            return static_cast<float>(Dice(m_added).with(purpose).within({400, 1000})) / 1000;
        };
        const float angle = 2 * std::numbers::pi_v<float> * (static_cast<float>(nth) + share(0)) /
                            static_cast<float>(look.count);
        const float outward = look.outward * share(1);
        m_pool[m_added % capacity] = {
            from,
            {std::cos(angle) * outward, look.upward * share(2), std::sin(angle) * outward},
            at,
            look.life * (1 + share(3)) / 2,
            look.size * (1 + share(4)) / 2,
            look.gravity,
            look.colours[nth % look.colours.size()]};
    }
}

void Particles::sketch(Sketch& sketch, Moment now) const {
    for (const Particle& particle : m_pool) {
        const auto age = static_cast<float>(now.ticksSince(particle.born) / ticksPerSecond);
        if (age < 0 || age >= particle.life) {
            continue;
        }
        const QVector3D way = particle.velocity * age;
        const float size = particle.size * std::min(1.0F, 3 * (1 - age / particle.life));
        sketch.add(Shape::Block,
                   particle.from.moved(way.x(), way.z(), way.y() - particle.gravity * age * age / 2),
                   particle.colour, {size, size, size}, 200 * way.x());
    }
}

} // namespace lanesmith
