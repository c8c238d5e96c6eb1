#pragma once

#include "core/format/reader.h"
#include "core/model/scenario.h"

namespace lanesmith {

inline constexpr std::string_view scenarioFileEnding = ".scenario.json";

/// `file` only names the text in diagnostics. What a scenario refers to is not looked up here.
[[nodiscard]] Parsed<Scenario> readScenario(std::string_view text, const std::string& file);

/// Equal scenarios give equal bytes. What is at its default is left out.
[[nodiscard]] std::string writeScenario(const Scenario& scenario);

// For files that hold scenarios.

[[nodiscard]] Scenario readScenarioObject(ObjectReader& object);
[[nodiscard]] Json scenarioJson(const Scenario& scenario);

} // namespace lanesmith
