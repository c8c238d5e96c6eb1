#pragma once

#include "core/format/diagnostic.h"
#include "core/model/project.h"

namespace lanesmith {

/// One self-contained file for a game. Equal projects give equal bytes.
/// Fair scenarios need their rolls in `project`: see `vetted`.
[[nodiscard]] std::string writePack(const Project& project);

[[nodiscard]] Parsed<Project> readPack(std::string_view text, const std::string& file);

} // namespace lanesmith
