#pragma once

#include "core/format/diagnostic.h"
#include "core/model/limits.h"
#include "core/model/project.h"

#include <filesystem>

namespace lanesmith {

/// A file as it was read.
struct SourceFile {
    std::string path; ///< From the project's folder.
    std::string text;

    bool operator==(const SourceFile&) const = default;
};

/// A project, and where on disk its parts are.
struct ProjectFolder {
    std::filesystem::path root;
    Project project;
    std::optional<SourceFile> settingsFile;          ///< Missing for a chunk that is in no project.
    std::map<std::string, SourceFile> chunkFiles;    ///< By id.
    std::map<std::string, SourceFile> scenarioFiles; ///< By id.
    std::map<std::string, SourceFile> themeFiles;    ///< By id.
    /// Why files were left out of the project, and warnings about those that are in it.
    Diagnostics diagnostics;
    bool settingsRefused = false; ///< The defaults stand in, and there is no `settingsFile`.

    [[nodiscard]] bool isProject() const { return settingsFile || settingsRefused; }
    /// What messages call the chunk's file.
    [[nodiscard]] std::string fileOfChunk(const std::string& id) const;
    [[nodiscard]] std::string fileOfScenario(const std::string& id) const;
    [[nodiscard]] std::string fileOfTheme(const std::string& id) const;
};

/// The id of the chunk that a file of this name holds, if it is a chunk's name.
[[nodiscard]] std::optional<std::string> chunkIdOf(const std::filesystem::path& path);
[[nodiscard]] std::optional<std::string> scenarioIdOf(const std::filesystem::path& path);
[[nodiscard]] std::optional<std::string> themeIdOf(const std::filesystem::path& path);
/// Whichever of the three it is.
[[nodiscard]] std::optional<std::string> partIdOf(const std::filesystem::path& path);

namespace limits {
/// For a model or a sound, and for each file that a model names.
inline constexpr FileLimits artFile{64 * mebibyte, 64};
} // namespace limits

/// Where a theme's file goes, unless it has a place already.
inline constexpr std::string_view themesFolder = "themes";

/// The file that a theme means by `path`, whether it is there or not. `themeFile` is the theme's own, from
/// `root`. There is none if the path, or a link on its way, leads out of the project.
[[nodiscard]] std::optional<std::filesystem::path>
artFile(const std::filesystem::path& root, const std::string& themeFile, const std::string& path);

/// The nearest folder above `file` that holds a `project.json`.
[[nodiscard]] std::optional<std::filesystem::path> projectRootAbove(const std::filesystem::path& file);

/// What a `project.json` that is there, but cannot be read, leads to.
enum class BrokenSettings { Fail, UseDefaults };

/// Reads a project, given its folder or its `project.json`. Only trouble with `project.json` itself can leave
/// no value: any other file that cannot be read is left out and reported.
[[nodiscard]] Parsed<ProjectFolder> loadProject(const std::filesystem::path& path,
                                                BrokenSettings broken = BrokenSettings::Fail);

/// Reads one chunk, as a project of just that chunk with the settings of the nearest project above it.
[[nodiscard]] Parsed<ProjectFolder> loadLoneChunk(const std::filesystem::path& path,
                                                  BrokenSettings broken = BrokenSettings::Fail);

} // namespace lanesmith
