#pragma once

#include "core/api/lanesmith.h"
#include "core/run/run.h"
#include "core/world/attempt.h"

// The core's values as the C API has them. Their text points into what they were made from.

namespace lanesmith::api {

[[nodiscard]] const char* propertiesIn(const Extras& extras);
[[nodiscard]] ls_ending endingCode(const Outcome& outcome);

[[nodiscard]] ls_view viewOf(const Run& run);
[[nodiscard]] ls_lane laneOf(const Run& run, Row row, Tick tick);
[[nodiscard]] ls_object toC(const WorldObject& object);
[[nodiscard]] ls_event toC(const RunEvent& event, Tick tick);

} // namespace lanesmith::api
