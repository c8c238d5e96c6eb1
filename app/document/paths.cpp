#include "app/document/paths.h"

#include "app/document/text.h"
#include "core/format/text_file.h"

#include <QDir>

namespace lanesmith {

QString pathToQt(const std::filesystem::path& path) {
    return toQt(pathText(path));
}

std::filesystem::path toPath(const QString& path) {
    return pathFromText(path.toStdString());
}

QUrl urlOf(const std::filesystem::path& path) {
    const QString encoded = QByteArray::fromStdString(pathText(path)).toPercentEncoding("/:");
    QUrl url = QUrl::fromLocalFile(encoded);
    url.setPath(url.path(), QUrl::TolerantMode);
    return url;
}

std::filesystem::path pathOf(const QUrl& url) {
    QUrl encoded = url;
    encoded.setPath(url.path(QUrl::FullyEncoded), QUrl::DecodedMode);
    return pathFromText(QByteArray::fromPercentEncoding(encoded.toLocalFile().toUtf8()).toStdString());
}

std::filesystem::path typedPath(const QString& text, const std::filesystem::path& folder) {
    QString typed = QDir::fromNativeSeparators(text.trimmed());
    if (typed == "~" || typed.startsWith("~/")) {
        typed.replace(0, 1, QDir::homePath());
    }
    for (std::filesystem::path known = folder; known.has_relative_path(); known = known.parent_path()) {
        if (const QString shown = pathToQt(known); (typed + '/').startsWith(shown + '/')) {
            return (known += toPath(typed.mid(shown.size()))).lexically_normal();
        }
    }
    return (folder / toPath(typed)).lexically_normal();
}

bool isThere(const std::filesystem::path& path) {
    std::error_code ignored;
    return std::filesystem::exists(path, ignored);
}

std::filesystem::path nearestFolder(std::filesystem::path path) {
    for (std::error_code ignored; path.has_relative_path() && !is_directory(path, ignored);) {
        path = path.parent_path();
    }
    return path;
}

} // namespace lanesmith
