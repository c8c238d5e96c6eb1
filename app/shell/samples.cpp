#include "app/shell/samples.h"

#include "app/document/atomic_write.h"
#include "app/document/text.h"
#include "core/format/project_file.h"

#include <QDirIterator>
#include <QResource>
#include <QStandardPaths>

namespace lanesmith {

QString samplesFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) + "/Lanesmith samples";
}

std::optional<Diagnostic> copySamplesTo(const std::filesystem::path& folder) {
    if (isThere(folder / projectFileName)) {
        return std::nullopt;
    }
    const QDir source(":/sample_chunks");
    std::vector<SourceFile> files;
    for (QDirIterator entry(source.path(), QDir::Files, QDirIterator::Subdirectories); entry.hasNext();) {
        const QString sample = entry.next();
        files.push_back({source.relativeFilePath(sample).toStdString(),
                         QResource(sample).uncompressedData().toStdString()});
    }
    // Last, so that a copy that was broken off is taken up again.
    std::ranges::partition(files, [](const SourceFile& file) { return file.path != projectFileName; });
    return writeMissing(folder, files);
}

} // namespace lanesmith
