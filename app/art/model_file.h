#pragma once

#include "app/art/file_stamps.h"
#include "app/art/mesh.h"

#include <memory>

namespace lanesmith {

/// Whether its ending is one of those that `loadModel` reads.
[[nodiscard]] bool isModelFile(const std::filesystem::path& path);

/// A model that is ready to be fitted and drawn.
struct Model {
    Mesh mesh;
    Bounds bounds;
    std::size_t triangles = 0;
    /// As a vehicle it goes toward -z. In MagicaVoxel, figures face the viewer and vehicles drive away.
    bool drivesAway = false;
};

struct ModelFile {
    std::shared_ptr<const Model> model;
    std::string failure; ///< Without a model. It follows the file's name, as in "has no triangles".
    FileStamps stamps;   ///< Its own, and those that it names.
};

/// It reads no file outside `root`, and never throws. It can take a second, so a window calls it off its
/// thread.
[[nodiscard]] ModelFile loadModel(const std::filesystem::path& file, const std::filesystem::path& root);

} // namespace lanesmith
