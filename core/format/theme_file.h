#pragma once

#include "core/format/reader.h"
#include "core/model/theme.h"

namespace lanesmith {

inline constexpr std::string_view themeFileEnding = ".theme.json";

/// `file` only names the text in diagnostics. The files that a theme names are not looked up here.
[[nodiscard]] Parsed<Theme> readTheme(std::string_view text, const std::string& file);

/// Equal themes give equal bytes, with a line for each look and each sound.
[[nodiscard]] std::string writeTheme(const Theme& theme);

} // namespace lanesmith
