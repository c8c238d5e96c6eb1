#pragma once

#include "app/editor/preview.h"
#include "core/world/traffic.h"

// What a track shows, in ticks. The canvas paints these, and the pointer finds them.

namespace lanesmith {

/// A lane's track has a strip for its own objects, and under that one for each other layer and each pulse.
struct Strip {
    PartIndex part;
    bool showsPulse = false;

    bool operator==(const Strip&) const = default;
};

/// Never empty. An object's own pulse has a strip only while it is `selected`.
[[nodiscard]] std::vector<Strip> stripsOf(const Lane& lane, const RolledLane& rolled, PartIndex selected);

[[nodiscard]] Pulse pulseOn(const Strip& strip, const RolledLane& lane);

/// When an object is over a player in the watched column, or under one, whether it is on or not.
struct Bar {
    TickSpan ticks;
    Tick emitted;
    Speed speed;
    Emission shape;
};

/// Of a pulse, they are its spells.
[[nodiscard]] std::vector<Bar> barsOf(const Preview& preview, Row row, const Strip& strip, TickSpan visible);

/// An edge that can be dragged, to change a field.
struct Grip {
    Field field;
    Tick at;
    Bar bar; ///< Whose edge it is, if any's.
};

/// `lane` is the design behind the preview's `row`.
[[nodiscard]] std::vector<Grip> gripsOf(const Preview& preview, const Lane& lane, Row row, const Strip& strip,
                                        TickSpan visible);

} // namespace lanesmith
