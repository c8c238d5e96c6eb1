#pragma once

#include "core/world/faults.h"
#include "core/world/lane_values.h"

// The faults that come of how a layer's moving objects are spaced. Its fields must be within their limits.

namespace lanesmith {

/// Objects that overlap or tunnel, or a rail's light that is never lit. Each object may reach into the next
/// by less than it moves in `leeway`.
[[nodiscard]] std::optional<Fault> spacingFaultOf(const Layer& layer, int width, Tick leeway);

[[nodiscard]] inline Fault faultIn(Field field, std::string cause) {
    return {.field = field, .cause = std::move(cause)};
}

/// What the field is set to, or else its default.
[[nodiscard]] inline Range rangeOf(const Fields& fields, Field field) {
    return fields.effective(*findField(fields, field)).range;
}

} // namespace lanesmith
