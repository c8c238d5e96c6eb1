#pragma once

#include "core/api/game_properties.h"
#include "core/api/lanesmith.h"
#include "core/run/run.h"
#include "core/world/attempt.h"

// The core's values as the C API has them. Their text points into what they were made from.

namespace lanesmith::api {

/// `name` must be empty, or the whole of a string in the plan.
[[nodiscard]] const char* textOf(std::string_view name);
[[nodiscard]] ls_ending endingCode(const Outcome& outcome);
[[nodiscard]] ls_ending endingCode(const Run& run);

/// Refuses one that is too far out.
[[nodiscard]] Distance edgeOfView(double tiles);
[[nodiscard]] ls_view viewOf(const Run& run);
[[nodiscard]] ls_lane laneOf(const Run& run, Row row, Tick tick, const GameProperties& properties);
[[nodiscard]] ls_stage stageOf(const Run& run, Row row, const GameProperties& properties);
[[nodiscard]] std::optional<ls_level> levelOf(const Scenario& scenario);
[[nodiscard]] std::optional<ls_progress> progressOf(const Run& run);
[[nodiscard]] ls_object toC(const WorldObject& object);
[[nodiscard]] std::optional<ls_pulse> stateOfPulse(const WorldObject& object, Tick tick);
[[nodiscard]] ls_event toC(const RunEvent& event, Tick tick, const GameProperties& properties);
/// Nothing if it is no `ls_holder`.
[[nodiscard]] std::optional<Holder> holderOfCode(int32_t code);

} // namespace lanesmith::api
