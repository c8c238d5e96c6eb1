#pragma once

#include "core/edit/patch.h"

namespace lanesmith {

/// Adds the chunk, or replaces the one with this id.
[[nodiscard]] Patch putChunk(const std::string& id, Chunk chunk);

[[nodiscard]] Patch removeChunk(const std::string& id);

/// Moves a chunk to an id that is free.
[[nodiscard]] Patch renameChunk(const Project& project, const std::string& from, const std::string& to);

} // namespace lanesmith
