#pragma once

#include "core/format/diagnostic.h"

#include <filesystem>

namespace lanesmith {

/// The path by which a theme can name a model or a sound. One from outside the project is first copied into
/// `art` beside the theme, with the files that it names. No file is replaced, and a damaged one is refused.
[[nodiscard]] Parsed<std::string> importArt(const std::filesystem::path& file,
                                            const std::filesystem::path& root, const std::string& themeFile);

} // namespace lanesmith
