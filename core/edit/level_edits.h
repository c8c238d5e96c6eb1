#pragma once

#include "core/model/project.h"

namespace lanesmith {

/// The course as the project's last level: three lives, slots in every other column, and no scroll line.
[[nodiscard]] Scenario asNewLevel(Scenario scenario, const Project& project);
/// Changes, adds or removes one par time, and keeps them in order.
[[nodiscard]] Level withParTime(Level level, std::size_t index, std::optional<Tick> time);

} // namespace lanesmith
