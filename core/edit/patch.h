#pragma once

#include "core/model/project.h"

namespace lanesmith {

/// New values for some parts of a project. Every edit is one of these, and so is its undoing.
struct Patch {
    /// By id. An empty value removes the entry.
    template <typename T>
    using Entries = std::map<std::string, std::optional<T>>;

    std::optional<ProjectSettings> settings;
    Entries<Chunk> chunks;
    Entries<Scenario> scenarios;
    Entries<Theme> themes;

    bool operator==(const Patch&) const = default;
};

/// Swaps the patch's values with the project's, so that afterwards `patch` undoes what it just did.
void swapInto(Project& project, Patch& patch);

[[nodiscard]] Project patched(Project project, Patch patch);

/// Whether swapping would leave the project as it is.
[[nodiscard]] bool changesNothing(const Project& project, const Patch& patch);

/// What the project holds of each part that `parts` names, whose values mean nothing.
[[nodiscard]] Patch partsOf(const Project& project, const Patch& parts);

/// Extends `undo` to also undo a later edit, given that edit's own undoing.
void absorb(Patch& undo, Patch laterUndo);

} // namespace lanesmith
