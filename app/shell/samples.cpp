#include "app/shell/samples.h"

#include "app/document/atomic_write.h"
#include "app/document/text.h"

#include <QDirIterator>
#include <QStandardPaths>

namespace lanesmith {

QString samplesFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) + "/Lanesmith samples";
}

Diagnostics copySamplesTo(const QString& folder) {
    const QDir source(":/sample_chunks");
    const QDir target(folder);
    if (target.exists("project.json")) {
        return {};
    }
    for (QDirIterator entry(source.path(), QDir::Files, QDirIterator::Subdirectories); entry.hasNext();) {
        QFile sample(entry.next());
        const QFileInfo copy(target, source.relativeFilePath(sample.fileName()));
        target.mkpath(copy.absolutePath());
        if (!copy.exists() && sample.open(QIODevice::ReadOnly)) {
            if (const auto failure =
                    writeAtomically(toPath(copy.filePath()), sample.readAll().toStdString())) {
                return {*failure};
            }
        }
    }
    return {};
}

} // namespace lanesmith
