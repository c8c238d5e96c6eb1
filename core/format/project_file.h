#pragma once

#include "core/format/reader.h"
#include "core/model/project.h"

namespace lanesmith {

inline constexpr std::string_view projectFileName = "project.json";

[[nodiscard]] Parsed<ProjectSettings> readProjectSettings(std::string_view text, const std::string& file);

/// Leaves out the rules that are at their default, unless the author stated them.
[[nodiscard]] std::string writeProjectSettings(const ProjectSettings& settings);

// For files that hold a project.

[[nodiscard]] ProjectSettings readSettingsObject(ObjectReader& object);
[[nodiscard]] Json settingsJson(const ProjectSettings& authored);

/// The same settings, such that writing them spells out every rule.
[[nodiscard]] ProjectSettings withEveryRuleStated(ProjectSettings settings);

} // namespace lanesmith
