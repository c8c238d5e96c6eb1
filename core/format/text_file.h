#pragma once

#include "core/format/diagnostic.h"
#include "core/model/limits.h"

#include <filesystem>

namespace lanesmith {

/// With forward slashes, in UTF-8, on every platform.
[[nodiscard]] std::string pathText(const std::filesystem::path& path);
[[nodiscard]] std::filesystem::path pathFromText(std::string_view utf8);
/// Such as ".glb": from the last dot, in lower case.
[[nodiscard]] std::string extensionOf(const std::filesystem::path& path);

/// The bytes of a file, which diagnostics call `name`. One over the limit is refused unread.
[[nodiscard]] Parsed<std::string> loadText(const std::filesystem::path& path, const std::string& name,
                                           limits::FileLimits fileLimits = limits::sourceFile);

template <typename T>
[[nodiscard]] Parsed<T> loadWith(Parsed<T> (*read)(std::string_view text, const std::string& file),
                                 const std::filesystem::path& path, limits::FileLimits fileLimits) {
    const Parsed<std::string> text = loadText(path, pathText(path), fileLimits);
    return text.value ? read(*text.value, pathText(path)) : Parsed<T>{.diagnostics = text.diagnostics};
}

} // namespace lanesmith
