#include "tests/support/files.h"

#include <QDirIterator>
#include <QProcess>

namespace lanesmith::testing {

QByteArray contentsOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString ScratchFolder::path(const QString& relative) const {
    return relative.isEmpty() ? m_folder.path() : m_folder.filePath(relative);
}

std::filesystem::path ScratchFolder::stdPath(const QString& relative) const {
    return path(relative).toStdU16String();
}

QMap<QString, QByteArray> ScratchFolder::everything() const {
    QMap<QString, QByteArray> files;
    for (QDirIterator entry(path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         entry.hasNext();) {
        const QString file = entry.next();
        files[QDir(path()).relativeFilePath(file)] = contentsOf(file);
    }
    return files;
}

QString ScratchFolder::write(const QString& relative, const QByteArray& contents) const {
    std::filesystem::create_directories(stdPath(relative).parent_path());
    QFile file(path(relative));
    if (!file.open(QIODevice::WriteOnly) || file.write(contents) != contents.size()) {
        throw std::runtime_error(file.errorString().toStdString());
    }
    return file.fileName();
}

void ScratchFolder::copyFrom(const QString& folder) const {
    // File by file, so that the copies can be written to even if the originals cannot.
    const std::filesystem::path root = folder.toStdU16String();
    for (const auto& entry : std::filesystem::recursive_directory_iterator(root)) {
        if (entry.is_regular_file()) {
            write(QString::fromStdU16String(entry.path().lexically_relative(root).u16string()),
                  contentsOf(QString::fromStdU16String(entry.path().u16string())));
        }
    }
}

Finished runLanesmith(const QStringList& arguments, Display display) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    if (display == Display::None) {
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
            environment.remove(name);
        }
    }
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(LANESMITH_PROGRAM, arguments);
    const bool ended = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace lanesmith::testing
