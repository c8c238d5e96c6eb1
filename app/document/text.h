#pragma once

#include "app/document/paths.h"
#include "core/format/diagnostic.h"

#include <QStringList>

// Between the core's UTF-8 and Qt's strings.

namespace lanesmith {

[[nodiscard]] inline QString toQt(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

/// A line for each.
[[nodiscard]] inline QString linesOf(const Diagnostics& diagnostics) {
    QStringList lines;
    for (const Diagnostic& diagnostic : diagnostics) {
        lines << toQt(diagnostic.text());
    }
    return lines.join('\n');
}

[[nodiscard]] inline QString capitalised(const QString& text) {
    return text.left(1).toUpper() + text.mid(1);
}

} // namespace lanesmith
