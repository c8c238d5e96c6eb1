#pragma once

#include "core/model/field.h"
#include "core/model/rules.h"

namespace lanesmith {

/// One of the project's rules that is a single number.
struct RuleField {
    std::string_view key;
    std::string_view label;
    Unit unit;
    Range limits;
    std::int64_t (*get)(const Rules&);
    void (*set)(Rules&, std::int64_t);
};

[[nodiscard]] std::span<const RuleField> ruleFields();

} // namespace lanesmith
