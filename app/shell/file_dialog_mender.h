#pragma once

#include <QQuickItem>

namespace lanesmith {

/// Mends the file and folder dialogs that Qt draws where the desktop has none. They are not modal, their
/// path bar is white whatever the palette, a typed name is lost, and a subfolder is chosen unasked.
class FileDialogMender : public QObject {
    Q_OBJECT

public:
    /// Mends each such dialog as it first takes the keyboard, for as long as the window lasts.
    static void watchOver(QQuickWindow& window);

private slots:
    void noteTypedName();
    void chooseTypedName();
    void acceptTypedName();
    void chooseShownFolder();

private:
    FileDialogMender(QObject& dialog, const QColor& background);

    QObject& m_dialog;
    QQuickItem* m_nameField;
    QString m_typed;
};

} // namespace lanesmith
