#pragma once

#include "core/format/diagnostic.h"
#include "core/world/attempt.h"

namespace lanesmith {

inline constexpr std::string_view ghostFileEnding = ".ghost.json";

[[nodiscard]] std::string writeGhost(const Ghost& ghost);
[[nodiscard]] Parsed<Ghost> readGhost(std::string_view text, const std::string& file);

} // namespace lanesmith
