#include "app/playtest/chase_camera.h"

namespace lanesmith {
namespace {

Framing wantedFraming(const Player& player, const Rules& rules) {
    const double rows = std::max(inTiles(rules.viewDepth) - 4, 6.0);
    const auto row = static_cast<double>(player.row);
    if (player.death) {
        // The end of a run is brought into the middle, to be seen.
        return {row + 0.5, rows};
    }
    const double overLine = inTiles(player.line.position) + rows / 2 - 1;
    return {std::clamp(overLine, row + rows / 5, row + rows / 2), rows};
}

} // namespace

ChaseCamera::ChaseCamera(const Player& player, const Rules& rules, int width)
    : m_framing(wantedFraming(player, rules)), m_width(width) {}

void ChaseCamera::follow(const Player& player, const Rules& rules, double seconds) {
    constexpr double eagerness = 4;
    const Framing wanted = wantedFraming(player, rules);
    // However fast the rules let a player hop, they stay in the picture.
    const double mostBehind = wanted.rowCount / 3;
    m_framing.centreRow =
        std::max(std::lerp(wanted.centreRow, m_framing.centreRow, std::exp(-eagerness * seconds)),
                 wanted.centreRow - mostBehind);
    // The end card stands over the right of the field.
    constexpr double clearOfCard = 1.5;
    const double aside = player.death ? std::max(inTiles(player.x) - m_width / 2.0 - clearOfCard, 0.0) : 0;
    m_framing.aside = std::lerp(aside, m_framing.aside, std::exp(-eagerness * seconds));
    m_shakeLeft = std::max(m_shakeLeft - seconds, 0.0);
}

Framing ChaseCamera::framing() const {
    Framing framing = m_framing;
    framing.aside += 0.45 * m_shakeLeft * std::sin(55 * m_shakeLeft);
    return framing;
}

} // namespace lanesmith
