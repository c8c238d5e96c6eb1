#pragma once

#include "core/format/project_folder.h"

#include <span>

// Every file that Lanesmith writes goes through here.

namespace lanesmith {

/// Replaces a file so that it is at every moment wholly old or wholly new, and keeps its permissions. A link
/// is written through; a pipe, a device or a folder is refused. Gives the system's reason on failure.
[[nodiscard]] std::optional<Diagnostic> writeAtomically(const std::filesystem::path& path,
                                                        std::string_view bytes);

/// The same, after making the folders on the way.
[[nodiscard]] std::optional<Diagnostic> writeWithFolders(const std::filesystem::path& path,
                                                         std::string_view bytes);

/// Writes those of `files` that are not in `folder` yet, in their order: all of them, or else none.
[[nodiscard]] std::optional<Diagnostic> writeMissing(const std::filesystem::path& folder,
                                                     std::span<const SourceFile> files);

} // namespace lanesmith
