#pragma once

#include "app/playfield/stage.h"

namespace lanesmith {

/// Follows the scroll line, or the player when they run ahead of it, and smooths the jumps of both.
class ChaseCamera {
public:
    ChaseCamera() = default;
    ChaseCamera(const Player& player, const Rules& rules, int width = defaultWidth);

    void follow(const Player& player, const Rules& rules, double seconds);
    void shake() { m_shakeLeft = shakeSeconds; }
    [[nodiscard]] Framing framing() const;

private:
    static constexpr double shakeSeconds = 0.35;

    Framing m_framing;
    int m_width = defaultWidth;
    double m_shakeLeft = 0;
};

} // namespace lanesmith
