#pragma once

#include "core/format/project_folder.h"

#include <stdexcept>
#include <string>

namespace lanesmith {

namespace limits {

inline constexpr std::size_t maxTriangles = 100'000;
inline constexpr std::size_t maxModelNodes = 10'000;
inline constexpr std::size_t maxTextures = 16;
inline constexpr int maxTextureSide = 4096;
inline constexpr int maxVoxelSide = 256;
/// In the boxes of all the models that a .vox file shows.
inline constexpr std::size_t maxVoxelCells = std::size_t{1} << 25;

} // namespace limits

/// Ends the reading of a model or a sound. Its text follows the file's name, as in "has no triangles".
class ModelError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

inline void expectIntact(bool condition, const char* damage) {
    if (!condition) {
        throw ModelError(std::string("is damaged: ") + damage);
    }
}

inline void expectAtMost(std::size_t limit, std::size_t count, const char* plural) {
    if (count > limit) {
        throw ModelError("has more than the limit of " + std::to_string(limit) + ' ' + plural);
    }
}

} // namespace lanesmith
