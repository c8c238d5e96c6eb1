#pragma once

#include <QtGlobal>

#include <algorithm>
#include <cstdint>

namespace lanesmith::testing {

/// LANESMITH_SOAK=10 tries ten times as many.
[[nodiscard]] inline std::uint64_t cases(std::uint64_t usual) {
    return usual * std::max(1, qEnvironmentVariableIntValue("LANESMITH_SOAK"));
}

} // namespace lanesmith::testing
