#pragma once

#include "core/format/project_folder.h"

namespace lanesmith {

struct ExportResult {
    Diagnostics diagnostics;
    std::optional<std::size_t> bytesWritten; ///< Empty if no pack was written.
};

/// Vets the folder's project and writes it as a pack, unless it has errors or a file that could not be read.
[[nodiscard]] ExportResult exportPack(ProjectFolder folder, const std::filesystem::path& output);

} // namespace lanesmith
