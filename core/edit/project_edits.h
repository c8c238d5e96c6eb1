#pragma once

#include "core/edit/patch.h"
#include "core/model/stages.h"

namespace lanesmith {

/// Adds the chunk, or replaces the one with this id.
[[nodiscard]] Patch putChunk(const std::string& id, Chunk chunk);

[[nodiscard]] Patch removeChunk(const std::string& id);

/// Moves a chunk to an id that is free, and has every scenario that names it follow.
[[nodiscard]] Patch renameChunk(const Project& project, const std::string& from, const std::string& to);

/// The difficulties of the chunks that the scenario's pool draws.
[[nodiscard]] std::set<int> difficultiesInPool(const Project& project, const Scenario& scenario,
                                               Scope scope = {});

/// Gives it a curve that rises from the pool's easiest chunk to its hardest.
[[nodiscard]] Scenario withRamp(Scenario scenario, const Project& project, Scope scope = {});

/// What a new scenario starts as: a proven, endless run through every chunk of the commonest width. It has no
/// curve, since one that was drawn before the chunks would shut out the harder ones.
[[nodiscard]] Scenario starterScenario(const Project& project);

/// Adds the scenario, or replaces the one with this id.
[[nodiscard]] Patch putScenario(const std::string& id, Scenario scenario);

[[nodiscard]] Patch removeScenario(const std::string& id);

/// Moves a scenario to an id that is free.
[[nodiscard]] Patch renameScenario(const Project& project, const std::string& from, const std::string& to);

/// Adds the theme, or replaces the one with this id.
[[nodiscard]] Patch putTheme(const std::string& id, Theme theme);

/// Moves a theme to an id that is free, and has all that names it follow. An empty id removes it.
[[nodiscard]] Patch renameTheme(const Project& project, const std::string& from, const std::string& to);

/// Gives an item table an id that is free, and has every spawn point and scatter rule follow.
[[nodiscard]] Patch renameItemTable(const Project& project, const std::string& from, const std::string& to);

/// Renames the prop combination at an index. The stages that name it follow, or gain the new name if another
/// combination keeps the old one.
[[nodiscard]] Patch renamePropCombination(const Project& project, std::size_t index, const std::string& to);

} // namespace lanesmith
