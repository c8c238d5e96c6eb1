#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace lanesmith {

/// What any view-model has to tell the designer. Emit a signal, and the window shows it.
class Notices : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has the notices")
    /// The last that was `warned`. It outlasts the signal, which may come before there is a window.
    Q_PROPERTY(QString warning MEMBER m_warning NOTIFY warningChanged)
    /// What the last edit took away. It is shown with a way to undo it.
    Q_PROPERTY(QString loss READ loss WRITE setLoss NOTIFY lossChanged)

public:
    Notices() {
        connect(this, &Notices::warned, this, [this](const QString& message) {
            m_warning = message;
            emit warningChanged();
        });
    }

    [[nodiscard]] QString loss() const { return m_loss; }
    void setLoss(const QString& loss) {
        if (std::exchange(m_loss, loss) != loss) {
            emit lossChanged();
        }
    }

signals:
    /// Shown for a moment.
    void told(const QString& message);
    /// Shown until it is dismissed, without getting in the way.
    void warned(const QString& message);
    /// Shown in a dialog.
    void failed(const QString& title, const QString& details);
    void warningChanged();
    void lossChanged();

private:
    QString m_warning;
    QString m_loss;
};

} // namespace lanesmith
