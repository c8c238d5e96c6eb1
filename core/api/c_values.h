#pragma once

#include "core/api/game_properties.h"
#include "core/api/lanesmith.h"
#include "core/run/run.h"
#include "core/run/verify.h"

// The core's values as the C API has them. Their text points into what they were made from.

namespace lanesmith::api {

[[nodiscard]] ls_lane_kind codeOf(LaneKind kind);
[[nodiscard]] ls_object_kind codeOf(ObjectKind kind);
[[nodiscard]] ls_ending codeOf(Death death);
[[nodiscard]] ls_event_kind codeOf(RunEvent::Kind kind);
[[nodiscard]] ls_refusal codeOf(HopRefusal refusal);
[[nodiscard]] ls_objection codeOf(Objection objection);
[[nodiscard]] ls_ending endingCode(const Outcome& outcome);
[[nodiscard]] ls_ending endingCode(const Run& run);
// These refuse a number that stands for nothing.
[[nodiscard]] Hop hopOfCode(int32_t code);
[[nodiscard]] Holder holderOfCode(int32_t code);

/// `name` must be empty, or the whole of a string in the plan.
[[nodiscard]] const char* textOf(std::string_view name);
[[nodiscard]] double tilesPerSecond(Speed speed);

[[nodiscard]] ls_view viewOf(const Run& run);
[[nodiscard]] ls_chunk chunkOf(const PlacedChunk* placed, const GameProperties& properties);
[[nodiscard]] ls_rules rulesOf(const Rules& rules, const Scenario& scenario, int width);
[[nodiscard]] ls_usage usageOf(std::span<const Intervention> interventions, bool rewound,
                               const std::optional<Start>& start);
[[nodiscard]] std::optional<ls_level> levelOf(const Scenario& scenario);
[[nodiscard]] std::optional<ls_progress> progressOf(const Run& run);
[[nodiscard]] ls_object toC(const WorldObject& object);
[[nodiscard]] ls_event toC(const RunEvent& event, const GameProperties& properties);
[[nodiscard]] ls_event_detail detailOf(const RunEvent& event, const WorldObject* cause);

} // namespace lanesmith::api
