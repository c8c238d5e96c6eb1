#pragma once

#include "core/model/project.h"

// A file says the lowest format that can express it, so that an older runtime plays all that it can, and
// refuses the rest. See "Formats" in docs/files.md.

namespace lanesmith {

[[nodiscard]] int formatOf(const Chunk& chunk);
[[nodiscard]] int formatOf(const Scenario& scenario);
[[nodiscard]] int formatOf(const ProjectSettings& settings);

/// The highest of its files'.
[[nodiscard]] int formatOf(const Project& project);

/// Whether it gives a length that is no whole number to logs.
[[nodiscard]] bool cutsLogs(const Fields& fields);
[[nodiscard]] bool mayCutLogs(const LaneRule& rule);

/// A format 1 file may hold keys of its own that format 2 gives a meaning. In a format 2 file they have this
/// before them, so that they neither come alive nor get lost.
inline constexpr std::string_view setAsidePrefix = "format_1_";

/// The same with those keys renamed, if its format is 2.
[[nodiscard]] Chunk withOldKeysSetAside(Chunk chunk);
[[nodiscard]] Scenario withOldKeysSetAside(Scenario scenario);
[[nodiscard]] ProjectSettings withOldKeysSetAside(ProjectSettings settings);

} // namespace lanesmith
