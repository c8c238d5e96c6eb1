#pragma once

#include "core/model/project.h"

namespace lanesmith {

/// The nine classic patterns, such as "cycles-ab". Each draws the chunks that have its id as a tag.
[[nodiscard]] const std::map<std::string, Scenario>& standardScenarios();

/// A project without scenarios of its own plays the standard ones that its chunks' tags name.
[[nodiscard]] Project withStandardScenarios(Project project);

} // namespace lanesmith
