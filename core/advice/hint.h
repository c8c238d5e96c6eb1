#pragma once

#include "core/run/run.h"

namespace lanesmith {

/// The hops to the next safe row, each with as wide a timing window as can be. Nothing if there is no way.
[[nodiscard]] std::optional<Route> hintFor(const Run& run);

} // namespace lanesmith
