#pragma once

#include "core/api/lanesmith.h"
#include "core/run/play.h"

// Where the player and the ghost are: at the clock's tick for a pose, and between two ticks for a motion.

namespace lanesmith::api {

[[nodiscard]] ls_pose playerPoseIn(const Play& play);
[[nodiscard]] ls_motion playerMotionIn(const Play& play);
[[nodiscard]] std::optional<ls_pose> ghostPoseIn(const Play& play);
[[nodiscard]] std::optional<ls_motion> ghostMotionIn(const Play& play);

} // namespace lanesmith::api
