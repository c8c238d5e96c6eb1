#include "app/art/model_file.h"

#include "app/art/gltf_file.h"
#include "app/art/lighten.h"
#include "app/art/model_limits.h"
#include "app/art/vox_file.h"
#include "core/format/project_folder.h"
#include "core/format/text_file.h"

namespace lanesmith {
namespace {

namespace fs = std::filesystem;

Model modelOf(Mesh mesh) {
    expectDrawable(mesh);
    Model model{.bounds = boundsOf(mesh), .triangles = mesh.triangleCount()};
    model.mesh = lightened(std::move(mesh));
    return model;
}

} // namespace

bool isModelFile(const fs::path& path) {
    const std::string ending = extensionOf(path);
    return ending == ".glb" || ending == ".gltf" || ending == ".vox";
}

ModelFile loadModel(const fs::path& file, const fs::path& root) {
    ModelFile loaded;
    std::size_t bytesRead = 0;
    const auto read = [&](const fs::path& path, const std::string& subject) {
        expectAtMost(limits::artFile.bytes, bytesRead, "bytes in its files");
        loaded.stamps.note(path);
        Parsed<std::string> bytes = loadText(path, {}, limits::artFile);
        if (!bytes.value) {
            const Diagnostic& failure = bytes.diagnostics.back();
            throw ModelError(subject + (failure.severity == Severity::Error ? "is too large: " : "") +
                             failure.cause);
        }
        bytesRead += bytes.value->size();
        return std::move(*bytes.value);
    };
    const auto readCompanion = [&](const std::string& path) {
        const std::string subject = "needs " + inQuotes(path) + ", which ";
        const auto companion = artFile(root, pathText(file.lexically_relative(root)), path);
        if (!companion) {
            throw ModelError(subject + "is outside the project");
        }
        return read(*companion, subject);
    };
    try {
        if (!isModelFile(file)) {
            throw ModelError("is not a .glb, .gltf or .vox file");
        }
        const std::string bytes = read(file, {});
        const bool isVox = extensionOf(file) == ".vox";
        Model model = modelOf(isVox ? readVox(bytes) : readGltf(bytes, readCompanion));
        model.drivesAway = isVox;
        loaded.model = std::make_shared<const Model>(std::move(model));
    } catch (const ModelError& error) {
        loaded.failure = error.what();
    }
    return loaded;
}

} // namespace lanesmith
