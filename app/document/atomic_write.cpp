#include "app/document/atomic_write.h"

#include "core/format/text_file.h"

#include <QSaveFile>

namespace lanesmith {

std::optional<Diagnostic> writeAtomically(const std::filesystem::path& path, std::string_view bytes) {
    QSaveFile file(QString::fromStdString(pathText(path)));
    const QByteArray data = QByteArray::fromRawData(bytes.data(), static_cast<qsizetype>(bytes.size()));
    if (file.open(QIODevice::WriteOnly) && file.write(data) == data.size() && file.commit()) {
        return std::nullopt;
    }
    return Diagnostic{Severity::Unreadable, pathText(path), "",
                      "cannot be written: " + file.errorString().toStdString()};
}

} // namespace lanesmith
