#include "app/sound/clips.h"

#include <algorithm>
#include <array>

namespace lanesmith {
namespace {

using enum Wave;

// clang-format off
//       wave      start length pitch  to    level attack
constexpr std::array hop{
    Tone{Triangle, 0,    .09,   330,   620,  .34}};

constexpr std::array bump{
    Tone{Sine,     0,    .09,   150,   90,   .40}};

constexpr std::array pickup{
    Tone{Square,   0,    .09,   1175,  1175, .15},
    Tone{Square,   .06,  .26,   1760,  1760, .15}};

constexpr std::array checkpoint{
    Tone{Triangle, 0,    .20,   587,   587,  .32},
    Tone{Triangle, .08,  .20,   740,   740,  .32},
    Tone{Triangle, .16,  .45,   1109,  1109, .32}};

constexpr std::array finish{
    Tone{Square,   0,    .18,   587,   587,  .16},
    Tone{Square,   .12,  .18,   880,   880,  .16},
    Tone{Square,   .24,  .18,   740,   740,  .16},
    Tone{Square,   .36,  .80,   1175,  1175, .16},
    Tone{Triangle, .36,  .80,   740,   740,  .22},
    Tone{Triangle, .36,  .80,   294,   294,  .26}};

constexpr std::array splash{
    Tone{Sine,     0,    .12,   420,   130,  .36},
    Tone{Noise,    .03,  .55,   4200,  700,  .32,  .03},
    Tone{Sine,     .26,  .07,   500,   950,  .14},
    Tone{Sine,     .38,  .06,   650,   1200, .10}};

constexpr std::array crash{
    Tone{Sine,     0,    .26,   130,   40,   .36},
    Tone{Noise,    0,    .38,   2600,  250,  .36},
    Tone{Square,   .10,  .34,   392,   370,  .09},
    Tone{Square,   .10,  .34,   494,   466,  .09}};

constexpr std::array swoop{
    Tone{Noise,    0,    .70,   400,   2400, .26,  .25},
    Tone{Square,   .05,  .42,   2100,  1350, .10,  .04}};

constexpr std::array siren{
    Tone{Square,   0,    .45,   620,   1150, .13,  .20},
    Tone{Square,   .30,  .45,   1150,  620,  .16,  .12},
    Tone{Square,   .60,  .45,   620,   1150, .18,  .16},
    Tone{Square,   .90,  .60,   1080,  520,  .16,  .12}};

// A bell's second partial is no harmonic of its first.
constexpr std::array trainBell{
    Tone{Sine,     0,    .36,   1320,  1320, .22}, Tone{Sine, 0,   .20, 3170, 3170, .08},
    Tone{Sine,     .27,  .36,   1245,  1245, .22}, Tone{Sine, .27, .20, 2990, 2990, .08},
    Tone{Sine,     .54,  .46,   1320,  1320, .22}, Tone{Sine, .54, .20, 3170, 3170, .08}};

constexpr std::array trainPass{
    Tone{Noise,    0,    1.15,  900,   300,  .30,  .22},
    Tone{Square,   0,    .60,   311,   277,  .09,  .05},
    Tone{Square,   0,    .60,   392,   349,  .09,  .05},
    Tone{Noise,    .30,  .06,   2500,  1500, .14}, Tone{Noise, .39, .06, 2500, 1500, .14},
    Tone{Noise,    .58,  .06,   2200,  1300, .11}, Tone{Noise, .67, .06, 2200, 1300, .11}};

constexpr std::array menu{
    Tone{Triangle, 0,    .06,   880,   990,  .26}};

constexpr std::array<std::span<const Tone>, clipCount> scores{
    hop, bump, pickup, checkpoint, finish, splash, crash, swoop, siren, trainBell, trainPass, menu};
// clang-format on

} // namespace

SoundGroup groupOf(Clip clip) {
    switch (clip) {
    case Clip::Siren:
    case Clip::TrainBell:
    case Clip::TrainPass:
        return SoundGroup::Warnings;
    case Clip::Menu:
        return SoundGroup::Interface;
    default:
        return SoundGroup::Effects;
    }
}

const Samples& samplesOf(Clip clip) {
    static const auto clips = [] {
        std::array<Samples, clipCount> all;
        std::ranges::transform(scores, all.begin(), synthesise);
        return all;
    }();
    return clips[static_cast<std::size_t>(clip)];
}

} // namespace lanesmith
