#pragma once

#include "app/editor/preview.h"
#include "core/world/traffic.h"

// What a track shows, in ticks. The canvas paints these, and the pointer finds them.

namespace lanesmith {

/// When a vehicle would hit a player in the watched column, or a log would bear one.
struct Bar {
    Mover mover;
    TickSpan ticks;
};

[[nodiscard]] std::vector<Bar> barsOf(const Preview& preview, Row row, TickSpan visible);

/// An edge that can be dragged.
struct Grip {
    enum class Kind { Interval, Gap, WarnOn, WarnOff, Length };

    Kind kind;
    Tick at;
    Mover mover; ///< Of the bar whose edge it is, if any.
};

/// `lane` is the design behind the preview's `row`.
[[nodiscard]] std::vector<Grip> gripsOf(const Preview& preview, const Lane& lane, Row row, TickSpan visible);

} // namespace lanesmith
