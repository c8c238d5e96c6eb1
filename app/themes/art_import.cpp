#include "app/themes/art_import.h"

#include "app/art/model_file.h"
#include "app/art/sound_file.h"
#include "app/document/atomic_write.h"
#include "app/document/paths.h"
#include "core/edit/ids.h"
#include "core/format/text_file.h"

namespace lanesmith {
namespace {

namespace fs = std::filesystem;

bool liesIn(const fs::path& file, const fs::path& folder) {
    return artFile(folder, {}, pathText(file.lexically_relative(folder))).has_value();
}

/// The file itself comes last. Their paths are from the nearest folder that holds them all.
Parsed<std::vector<SourceFile>> withCompanions(const fs::path& file) {
    std::vector<fs::path> paths;
    if (isModelFile(file)) {
        // Packs of models often keep their textures in a folder beside that of the models.
        const ModelFile loaded = loadModel(file, file.parent_path().parent_path());
        if (!loaded.model) {
            return {.diagnostics{{Severity::Error, pathText(file), "", loaded.failure}}};
        }
        for (const auto& [path, stamp] : loaded.stamps) {
            if (path != file && isThere(path)) {
                paths.push_back(path);
            }
        }
    } else if (const SoundFile loaded = loadSound(file); !loaded.samples) {
        return {.diagnostics{{Severity::Error, pathText(file), "", loaded.failure}}};
    }
    const bool allBelow =
        std::ranges::all_of(paths, [&](const fs::path& path) { return liesIn(path, file.parent_path()); });
    const fs::path top = allBelow ? file.parent_path() : file.parent_path().parent_path();
    paths.push_back(file);

    std::vector<SourceFile> files;
    for (const fs::path& path : paths) {
        Parsed<std::string> bytes = loadText(path, pathText(path), limits::artFile);
        if (!bytes.value) {
            return {.diagnostics = bytes.diagnostics};
        }
        // By way of Qt, a name that is not UTF-8 becomes one that a theme can spell.
        files.push_back({pathToQt(path.lexically_relative(top)).toStdString(), std::move(*bytes.value)});
    }
    return {.value = std::move(files)};
}

/// Several files get a folder of their own, since other models' textures may have the same names.
std::vector<SourceFile> filedAs(const std::string& name, std::vector<SourceFile> files) {
    for (SourceFile& file : files) {
        file.path =
            "art/" + name + (files.size() == 1 ? extensionOf(pathFromText(file.path)) : '/' + file.path);
    }
    return files;
}

} // namespace

Parsed<std::string> importArt(const fs::path& file, const fs::path& root, const std::string& themeFile) {
    const fs::path folder = (root / pathFromText(themeFile)).parent_path();
    const Parsed<std::vector<SourceFile>> files = withCompanions(file.lexically_normal());
    if (!files.value) {
        return {.diagnostics = files.diagnostics};
    }
    if (liesIn(file, root)) {
        return {.value = pathText(file.lexically_relative(folder))};
    }
    const auto isTaken = [&](const std::string& name) {
        return std::ranges::any_of(filedAs(name, *files.value), [&](const SourceFile& copy) {
            const fs::path path = folder / pathFromText(copy.path);
            return isThere(path) && loadText(path, {}, limits::artFile).value != copy.text;
        });
    };
    const std::string stem = pathToQt(file.stem()).toStdString();
    const std::vector<SourceFile> copies =
        filedAs(freeId(idRefusal(stem) ? "model" : stem, isTaken), *files.value);
    if (const std::optional<Diagnostic> failure = writeMissing(folder, copies)) {
        return {.diagnostics{*failure}};
    }
    return {.value = copies.back().path};
}

} // namespace lanesmith
