#include "app/shell/settings_file.h"

#include <QFile>
#include <QJsonDocument>
#include <QSettings>

namespace lanesmith {
namespace {

bool readSettings(QIODevice& file, QSettings::SettingsMap& settings) {
    settings = QJsonDocument::fromJson(file.readAll()).toVariant().toMap();
    return true;
}

bool writeSettings(QIODevice& file, const QSettings::SettingsMap& settings) {
    const QByteArray text = QJsonDocument::fromVariant(settings).toJson();
    return file.write(text) == text.size() && static_cast<QFileDevice&>(file).flush();
}

} // namespace

void useSafeSettingsFile() {
    static const QSettings::Format json = QSettings::registerFormat("json", readSettings, writeSettings);
    QSettings::setDefaultFormat(QSettings::NativeFormat);
    const QSettings native;
    QSettings::setDefaultFormat(json);
    if (QSettings settings; !QFile::exists(settings.fileName())) {
        for (const QString& key : native.allKeys()) {
            settings.setValue(key, native.value(key));
        }
    }
}

} // namespace lanesmith
