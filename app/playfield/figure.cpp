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

/// `from` is the figure as it took off, and `sinceLanding` is negative while it is in the air.
void poseInHop(Figure& figure, const Figure& from, double progress, double sinceLanding) {
    constexpr double settleTicks = 24;
    const auto share = static_cast<float>(progress);

    figure.x = std::lerp(from.x, figure.x, progress);
    figure.row = std::lerp(from.row, figure.row, progress);
    figure.ground = std::lerp(from.ground, figure.ground, share);
    figure.lift = 0.45F * arc(progress);
    figure.turn += std::remainder(from.turn - figure.turn, 360.0F) * std::max(1 - 2 * share, 0.0F);

    const float tall = 1 + 0.22F * arc(progress) - 0.25F * arc(sinceLanding / settleTicks);
    const float wide = 1 / std::sqrt(tall);
    figure.stretch = {wide, tall, wide};
}

void poseInTalons(Figure& figure, double sinceDeath) {
    constexpr float rowsASecond = 13;
    const auto flown = static_cast<float>(sinceDeath / ticksPerSecond - inSeconds(owlSwoop)) * rowsASecond;
    const QVector3D way(0, std::abs(flown) * 0.55F, -flown);
    figure.owl = QVector3D(0, 0.8F, 0) + (flown < 0 ? way : QVector3D());
    if (flown > 0) {
        figure.row += way.z();
        figure.lift += way.y();
    }
}

/// `flow` is that of the lane that it died on, toward higher columns. It dies `toLanding` before its hop
/// ends.
void poseInDeath(Figure& figure, Death death, Speed flow, double toLanding, double sinceDeath) {
    const auto after = [&](double delay, double ticks) {
        return static_cast<float>(std::clamp((sinceDeath - delay) / ticks, 0.0, 1.0));
    };
    const auto flatten = [&](float flat) {
        figure.stretch = {1 + 0.6F * flat, 1 - 0.88F * flat, 1 + 0.3F * flat};
        figure.lift *= 1 - flat;
    };
    switch (death) {
    case Death::Car:
    case Death::Hazard:
        return flatten(after(0, 15));
    case Death::Police: // Tossed over the roof, spinning.
        flatten(after(200, 15));
        figure.x += (flow > Speed(0) ? 1.5 : -1.5) * after(0, 210);
        figure.lift += 2.4F * arc(after(0, 210));
        figure.turn += 900 * after(0, 210);
        return;
    case Death::Train: // Pressed flat on the engine, and taken along.
        figure.x += inTiles(flow * oneTick) * std::min(sinceDeath, 3.0 * ticksPerSecond);
        figure.stretch = {0.3F, 1.7F, 1.4F};
        figure.turn = 0;
        return;
    case Death::Water:
        figure.lift -= 1.4F * after(0.8 * std::max(toLanding, 0.0), 110);
        return;
    case Death::CarriedAway: // Still on the log, and looking about for a way off.
        figure.turn += 70 * static_cast<float>(std::sin(sinceDeath / 22));
        return;
    case Death::LeftBehind:
    case Death::OutOfTime:
        return poseInTalons(figure, std::min(sinceDeath, 5.0 * ticksPerSecond));
    }
}

} // namespace

Figure figureOn(const Track& track, const Terrain& terrain, const Rules& rules, Moment now,
                const Outcome& end) {
    const auto standingOn = [&](const Footprint& print, Moment moment) {
        return Figure{.x = print.tilesAt(moment),
                      .row = static_cast<double>(print.row),
                      .ground = standingHeight(terrain[print.row].kind),
                      .turn = turnOf(print.facing)};
    };
    const std::size_t index = indexAt(track, now.tick);
    const Footprint& print = track[index];
    const std::optional<Death> death = now.tick >= end.tick ? end.death : std::nullopt;

    // The drowned sink where they are, and the river flows on.
    Figure figure = standingOn(print, death == Death::Water ? Moment{end.tick} : now);
    if (index > 0 && !print.restarts) {
        poseInHop(figure, standingOn(track[index - 1], {print.tick}), hopProgress(track, now, rules),
                  now.ticksSince(print.tick + rules.hopCooldown));
    }
    if (death) {
        const RolledLayer& traffic = terrain[print.row].own;
        poseInDeath(figure, *death, traffic.velocityOf(traffic.slowest),
                    Moment{print.tick + rules.hopCooldown}.ticksSince(end.tick), now.ticksSince(end.tick));
    }
    return figure;
}

} // namespace lanesmith
