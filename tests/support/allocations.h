#pragma once

#include <cstdint>

namespace lanesmith::testing {

/// How often this thread has called `operator new`.
[[nodiscard]] std::int64_t allocationsSoFar();

} // namespace lanesmith::testing
