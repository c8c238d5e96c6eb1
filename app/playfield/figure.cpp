#include "app/playfield/figure.h"

#include "app/playfield/ground.h"

#include <numbers>

namespace lanesmith {
namespace {

float turnOf(Hop facing) {
    constexpr std::array<float, allHops.size()> turns{0, 180, 90, -90};
    return turns[static_cast<std::size_t>(facing)];
}

/// Rises from 0 to 1 and falls back as `progress` goes from 0 to 1.
float arc(double progress) {
    return static_cast<float>(std::sin(std::numbers::pi * std::clamp(progress, 0.0, 1.0)));
}

void poseInHop(Figure& figure, const Landing& from, const Landing& to, Moment now) {
    constexpr double settleTicks = 24;
    const double sinceHop = now.ticksSince(to.tick);
    const double progress = std::min(sinceHop / hopArcTicks, 1.0);
    const auto share = static_cast<float>(progress);

    figure.x = std::lerp(from.tilesAt({to.tick}), figure.x, progress);
    figure.row = std::lerp(static_cast<double>(from.row), figure.row, progress);
    figure.ground = std::lerp(standingHeight(from.ground), figure.ground, share);
    figure.lift = 0.45F * arc(progress);
    figure.turn += std::remainder(turnOf(from.facing) - figure.turn, 360.0F) * std::max(1 - 2 * share, 0.0F);

    const float tall = 1 + 0.22F * arc(progress) - 0.25F * arc((sinceHop - hopArcTicks) / settleTicks);
    const float wide = 1 / std::sqrt(tall);
    figure.stretch = {wide, tall, wide};
}

void poseInDeath(Figure& figure, Death death, double sinceDeath) {
    const auto after = [&](double delay, double ticks) {
        return static_cast<float>(std::clamp((sinceDeath - delay) / ticks, 0.0, 1.0));
    };
    if (death == Death::Water || death == Death::CarriedAway) {
        figure.lift -= 1.4F * after(hopArcTicks * 0.8, 60);
    } else if (death == Death::LeftBehind) {
        figure.stretch *= 1 - after(0, 90);
    } else {
        const float flat = after(0, 15);
        figure.stretch = {1 + 0.5F * flat, 1 - 0.88F * flat, 1 + 0.3F * flat};
        figure.lift *= 1 - flat;
    }
}

} // namespace

Figure figureOn(const Track& track, Moment now) {
    const std::size_t index = track.landingAt(now.tick);
    const Landing& landing = track.landings[index];
    Figure figure{.x = landing.tilesAt(now),
                  .row = static_cast<double>(landing.row),
                  .ground = standingHeight(landing.ground),
                  .turn = turnOf(landing.facing)};
    if (index > 0) {
        poseInHop(figure, track.landings[index - 1], landing, now);
    }
    if (track.death && now.tick >= track.diedAt) {
        poseInDeath(figure, *track.death, now.ticksSince(track.diedAt));
    }
    return figure;
}

} // namespace lanesmith
