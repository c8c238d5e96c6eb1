#pragma once

#include "core/format/reader.h"
#include "core/model/rule_overrides.h"

namespace lanesmith {

/// The rules that an object states: in `project.json`, or in place of those in a scenario.
struct StatedRules {
    [[nodiscard]] static RuleOverrides read(const ValueReader& value);
    [[nodiscard]] static Json write(const RuleOverrides& stated);
};

} // namespace lanesmith
