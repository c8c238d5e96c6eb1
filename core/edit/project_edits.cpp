#include "core/edit/project_edits.h"

namespace lanesmith {

Patch putChunk(const std::string& id, Chunk chunk) {
    Patch patch;
    patch.chunks[id] = std::move(chunk);
    return patch;
}

Patch removeChunk(const std::string& id) {
    Patch patch;
    patch.chunks[id] = std::nullopt;
    return patch;
}

Patch renameChunk(const Project& project, const std::string& from, const std::string& to) {
    Patch patch = removeChunk(from);
    patch.chunks[to] = project.chunks.at(from);
    return patch;
}

} // namespace lanesmith
