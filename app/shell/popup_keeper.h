#pragma once

#include <QQuickWindow>

namespace lanesmith {

/// Makes up for two faults of Qt 6.4: the shortcuts of a menu bar work through a modal popup, and the file
/// dialog that Qt draws where the desktop has none is not modal and has a white path bar whatever the
/// palette.
class PopupKeeper : public QObject {
public:
    /// Lives as long as the window.
    explicit PopupKeeper(QQuickWindow& window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Null unless the keyboard is in one.
    [[nodiscard]] QObject* focusedPopup() const;
    void mendFileDialog();

    QQuickWindow& m_window;
};

} // namespace lanesmith
