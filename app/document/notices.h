#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace lanesmith {

/// What any view-model has to tell the designer. Emit a signal, and the window shows it.
class Notices : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has the notices")

signals:
    /// Shown for a moment.
    void told(const QString& message);
    /// Shown until it is dismissed, without getting in the way.
    void warned(const QString& message);
    /// Shown in a dialog.
    void failed(const QString& title, const QString& details);
};

} // namespace lanesmith
