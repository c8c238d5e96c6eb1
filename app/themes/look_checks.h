#pragma once

#include "app/playfield/loaded_theme.h"
#include "app/themes/look_uses.h"
#include "core/analysis/problem.h"

namespace lanesmith {

/// The `check` of a model that is much longer or shorter than what kills or bears.
inline constexpr const char* misfitCheck = "misfit";

/// What is odd about the looks of the theme with this id, once it is loaded. The problems name no file.
[[nodiscard]] Problems lookProblems(const Project& project, const std::string& id, const LoadedTheme& theme,
                                    const LookUses& uses);

} // namespace lanesmith
