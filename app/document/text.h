#pragma once

#include "core/format/diagnostic.h"

#include <QStringList>

#include <filesystem>

// Between the core's UTF-8 and Qt's strings.

namespace lanesmith {

[[nodiscard]] inline QString toQt(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

[[nodiscard]] inline QString pathToQt(const std::filesystem::path& path) {
    return QString::fromStdU16String(path.generic_u16string());
}

[[nodiscard]] inline std::filesystem::path toPath(const QString& path) {
    return path.toStdU16String();
}

/// A line for each.
[[nodiscard]] inline QString linesOf(const Diagnostics& diagnostics) {
    QStringList lines;
    for (const Diagnostic& diagnostic : diagnostics) {
        lines << toQt(diagnostic.text());
    }
    return lines.join('\n');
}

} // namespace lanesmith
