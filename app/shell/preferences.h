#pragma once

#include <QSettings>
#include <QtQml/qqmlregistration.h>

namespace lanesmith {

/// Numbers that the views keep from one start to the next, such as the width of a panel.
class Preferences : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    Q_INVOKABLE double recall(const QString& key, double otherwise) const {
        return m_settings.value(key, otherwise).toDouble();
    }
    Q_INVOKABLE void remember(const QString& key, double value) { m_settings.setValue(key, value); }

private:
    QSettings m_settings;
};

} // namespace lanesmith
