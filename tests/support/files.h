#pragma once

#include <QByteArray>
#include <QMap>
#include <QStringList>
#include <QTemporaryDir>

#include <filesystem>

namespace lanesmith::testing {

/// Empty if the file cannot be read.
[[nodiscard]] QByteArray contentsOf(const QString& path);

/// A folder that is gone when the test is done.
class ScratchFolder {
public:
    [[nodiscard]] QString path(const QString& relative = {}) const;
    [[nodiscard]] std::filesystem::path stdPath(const QString& relative = {}) const;
    [[nodiscard]] QByteArray read(const QString& relative) const { return contentsOf(path(relative)); }
    /// Every file below it, hidden ones too, by its path from here.
    [[nodiscard]] QMap<QString, QByteArray> everything() const;

    /// Makes the folders on the way, and gives the file's whole path.
    QString write(const QString& relative, const QByteArray& contents) const;
    void copyFrom(const QString& folder) const;

private:
    QTemporaryDir m_folder;
};

struct Finished {
    int status = 0;
    QByteArray out;
    QByteArray err;
};

enum class Display { None, Inherited };

/// Runs the built program to its end.
[[nodiscard]] Finished runLanesmith(const QStringList& arguments, Display display = Display::None);

} // namespace lanesmith::testing
