#pragma once

#include "core/format/project_folder.h"

namespace lanesmith {

struct ExportResult {
    Diagnostics diagnostics;
    std::optional<std::size_t> bytesWritten; ///< Empty if no pack was written.
};

/// Writes the folder's project as a pack, unless it has errors or a file that could not be read.
[[nodiscard]] ExportResult exportPack(const ProjectFolder& folder, const std::filesystem::path& output);

} // namespace lanesmith
