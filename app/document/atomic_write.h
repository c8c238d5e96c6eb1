#pragma once

#include "core/format/diagnostic.h"

#include <filesystem>

namespace lanesmith {

/// Replaces a file so that it is at every moment wholly old or wholly new. Gives the reason on failure.
[[nodiscard]] std::optional<Diagnostic> writeAtomically(const std::filesystem::path& path,
                                                        std::string_view bytes);

} // namespace lanesmith
