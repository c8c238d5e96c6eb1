#pragma once

#include "app/art/mesh.h"

#include <functional>
#include <string>

namespace lanesmith {

/// Gives the bytes of a file that a model names, by its path from the model. Throws `ModelError`.
using CompanionReader = std::function<std::string(const std::string& path)>;

/// The scene of a .glb or a .gltf file at rest, in its base colours. Throws `ModelError`.
[[nodiscard]] Mesh readGltf(std::string_view bytes, const CompanionReader& readCompanion);

/// A .glb file that holds all of it.
[[nodiscard]] std::string writeGlb(const Mesh& mesh);

} // namespace lanesmith
