#pragma once

#include "app/art/mesh.h"

#include <string_view>

namespace lanesmith {

/// What a MagicaVoxel file shows in its first frame, at one unit a voxel. Throws `ModelError`.
[[nodiscard]] Mesh readVox(std::string_view bytes);

} // namespace lanesmith
