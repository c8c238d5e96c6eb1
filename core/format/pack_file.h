#pragma once

#include "core/format/reader.h"
#include "core/model/project.h"

#include <filesystem>

namespace lanesmith {

inline constexpr std::string_view packFileEnding = ".pack.json";

/// One self-contained file for a game. Equal projects give equal bytes.
/// Fair scenarios need their rolls in `project`: see `vetted`.
[[nodiscard]] std::string writePack(const Project& project);

struct HashedPack {
    std::string text;
    std::uint64_t contentHash = 0;
};

/// `writePack` and `contentHash` for the work of one.
[[nodiscard]] HashedPack writeHashedPack(const Project& project);

[[nodiscard]] Parsed<Project> readPack(std::string_view text, const std::string& file);
[[nodiscard]] Parsed<Project> loadPack(const std::filesystem::path& path);

/// What the project's pack states as its `content_hash`. Any change to the pack's content changes it, and
/// none to the layout of the project's files does.
[[nodiscard]] std::uint64_t contentHash(const Project& project);

// For files that hold a pack.

[[nodiscard]] Project readPack(const ValueReader& value);
[[nodiscard]] Json packJson(const Project& project);

} // namespace lanesmith
