// A libFuzzer target for the readers of models. Whatever is read must be safe to draw, and
// every refusal must give a cause.

#include "app/art/gltf_file.h"
#include "app/art/lighten.h"
#include "app/art/model_limits.h"
#include "app/art/vox_file.h"

#include <cstdlib>

namespace lanesmith {
namespace {

std::string noCompanion(const std::string& /*path*/) {
    throw ModelError("needs another file");
}

bool isSound(const Surface& surface) {
    return !surface.indices.empty() && surface.indices.size() % 3 == 0 &&
           std::ranges::max(surface.indices) < surface.vertices.size();
}

bool survives(std::string_view bytes) try {
    const Mesh read = bytes.starts_with('V') ? readVox(bytes) : readGltf(bytes, noCompanion);
    expectDrawable(read);
    const Mesh mesh = lightened(read);
    return std::ranges::all_of(mesh.surfaces, isSound) && mesh.triangleCount() == read.triangleCount() &&
           mesh.triangleCount() <= limits::maxTriangles;
} catch (const ModelError& error) {
    return *error.what() != '\0';
}

} // namespace
} // namespace lanesmith

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer names it.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    if (!lanesmith::survives({reinterpret_cast<const char*>(bytes), size})) {
        std::abort();
    }
    return 0;
}
