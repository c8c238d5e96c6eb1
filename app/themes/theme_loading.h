#pragma once

#include "app/playfield/loaded_theme.h"
#include "app/themes/look_uses.h"
#include "core/analysis/problem.h"
#include "core/format/project_folder.h"

#include <stop_token>

namespace lanesmith {

struct ArtFiles {
    std::map<std::filesystem::path, ModelFile> models;
    std::map<std::filesystem::path, SoundFile> sounds;
};

/// A project's themes with their models and sounds, and all that is wrong with them.
struct ThemeLoad {
    std::shared_ptr<const LoadedThemes> themes = std::make_shared<LoadedThemes>();
    Problems problems;
    LookUses uses;
    ArtFiles files;
    FileStamps stamps; ///< Of every file that it depends on.
};

/// Reads only the files that `known` lacks, or that have changed. Incomplete if stopped.
[[nodiscard]] ThemeLoad loadThemes(const ProjectFolder& folder, const ArtFiles& known = {},
                                   const std::stop_token& stop = {});

} // namespace lanesmith
