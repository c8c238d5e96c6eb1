#pragma once

#include "core/model/extras.h"
#include "core/model/units.h"

#include <optional>

namespace lanesmith {

/// From this lead of the player over the scroll line on, the line moves at this speed.
struct ScrollGear {
    Distance lead;
    Speed speed;
    Extras extras;

    bool operator==(const ScrollGear&) const = default;
};

/// The figures that hold for a whole project.
struct Rules {
    Distance playerWidth = milliTiles(600);
    Tick hopCooldown{40};
    std::optional<int> startColumn; ///< The middle one, if left out.
    bool sideHops = true;
    /// How far behind the player the scroll line starts.
    Distance scrollStart = milliTiles(2435);
    /// The line is pulled up to at most this far behind the player.
    Distance scrollMaxLead = oneTile * 9;
    /// By rising lead, starting from a lead of 0.
    std::vector<ScrollGear> scrollGears{{Distance(0), Speed(250)},
                                        {milliTiles(3250), Speed(1000)},
                                        {milliTiles(5250), Speed(2125)},
                                        {milliTiles(7250), Speed(3250)}};
    /// A crossing with a narrower timing window than this counts as unfair.
    std::int64_t minWindowMs = 150;
    /// The logical view: what the player is taken to see, whatever the size of their window.
    /// It reaches this far beyond the scroll line, and this far past either edge of the field.
    Distance viewDepth = oneTile * 16;
    Distance viewSide = oneTile * 4;

    /// One that the field lacks is an error, and a preview takes the nearest.
    [[nodiscard]] int startColumnOf(int width) const {
        return std::min(startColumn.value_or(width / 2), width - 1);
    }

    bool operator==(const Rules&) const = default;
};

} // namespace lanesmith
