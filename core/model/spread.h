#pragma once

#include "core/model/extras.h"
#include "core/model/setting.h"

namespace lanesmith {

/// A range as a file holds it: one number, or a `min` and a `max` and any unknown keys beside them.
struct Spread : Range {
    Extras extras;

    bool operator==(const Spread&) const = default;
};

} // namespace lanesmith
