#pragma once

#include "core/world/attempt.h"

#include <QVector3D>

namespace lanesmith {

/// The player's character, posed for one frame.
struct Figure {
    double x = 0;
    double row = 0;
    float ground = 0; ///< The height of what it stands on, or hops over.
    float lift = 0;   ///< How far above that its feet are.
    float turn = 0;   ///< Degrees to the left of facing up the field.
    QVector3D stretch{1, 1, 1};
    bool ghost = false;
    /// Where the owl that takes whoever is left behind is: across, up and along from the figure's feet.
    std::optional<QVector3D> owl;
};

/// How long the owl takes to arrive.
inline constexpr Tick owlSwoop{105};

/// If `end` is a death, the figure acts it out from that tick on.
[[nodiscard]] Figure figureOn(const Track& track, const Terrain& terrain, const Rules& rules, Moment now,
                              const Outcome& end = {});

} // namespace lanesmith
