#pragma once

#include <QUrl>

#include <filesystem>

// A path is bytes, which need not be UTF-8. A URL keeps them all; a QString is only for showing.

namespace lanesmith {

[[nodiscard]] QString pathToQt(const std::filesystem::path& path);
[[nodiscard]] std::filesystem::path toPath(const QString& path);

[[nodiscard]] QUrl urlOf(const std::filesystem::path& path);
[[nodiscard]] std::filesystem::path pathOf(const QUrl& url);

/// The path that someone means by the text of a field. It may start with `~`, or be relative to `folder`.
/// Whatever part of `folder` it shows stands for that very folder.
[[nodiscard]] std::filesystem::path typedPath(const QString& text, const std::filesystem::path& folder);

/// False also where the system will not say.
[[nodiscard]] bool isThere(const std::filesystem::path& path);

/// `path` if it is a folder, and otherwise the nearest one above it.
[[nodiscard]] std::filesystem::path nearestFolder(std::filesystem::path path);

} // namespace lanesmith
