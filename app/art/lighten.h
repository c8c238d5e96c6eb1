#pragma once

#include "app/art/mesh.h"

namespace lanesmith {

/// The same to look at from above, but less work for a software renderer:
/// - A texture that is only a palette becomes the colours of the vertices.
/// - What is two-sided, as exporters make everything, becomes one-sided where no back can show.
[[nodiscard]] Mesh lightened(Mesh mesh);

} // namespace lanesmith
