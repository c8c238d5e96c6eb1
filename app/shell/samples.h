#pragma once

#include "core/format/diagnostic.h"

#include <QString>

#include <filesystem>

namespace lanesmith {

/// Where the user's own copy of the sample project goes.
[[nodiscard]] QString samplesFolder();

/// Writes the samples that the program carries into `folder`, unless a project is there already.
[[nodiscard]] std::optional<Diagnostic> copySamplesTo(const std::filesystem::path& folder);

} // namespace lanesmith
