#include "app/shell/popup_keeper.h"

#include <QQuickItem>

namespace lanesmith {

PopupKeeper::PopupKeeper(QQuickWindow& window) : QObject(&window), m_window(window) {
    window.installEventFilter(this);
    connect(&window, &QQuickWindow::activeFocusItemChanged, this, &PopupKeeper::mendFileDialog);
}

QObject* PopupKeeper::focusedPopup() const {
    for (QQuickItem* item = m_window.activeFocusItem(); item != nullptr; item = item->parentItem()) {
        if (item->inherits("QQuickPopupItem")) {
            return item->parent();
        }
    }
    return nullptr;
}

bool PopupKeeper::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride) {
        return false;
    }
    // Popups have shortcuts of their own: to close, and to type a file dialog's path.
    const QKeyCombination keys = static_cast<QKeyEvent*>(event)->keyCombination();
    const QObject* popup = focusedPopup();
    if (popup == nullptr || !popup->property("modal").toBool() || keys == QKeyCombination(Qt::Key_Escape) ||
        keys == (Qt::CTRL | Qt::Key_L)) {
        return false;
    }
    event->accept();
    return true;
}

void PopupKeeper::mendFileDialog() {
    QObject* popup = focusedPopup();
    if (popup == nullptr || !popup->inherits("QQuickDialog") || popup->property("modal").toBool()) {
        return;
    }
    popup->setProperty("modal", true);
    for (const QQuickItem* part : popup->findChildren<QQuickItem*>()) {
        if (part->inherits("QQuickFolderBreadcrumbBar")) {
            part->property("background").value<QObject*>()->setProperty("color", m_window.color());
        }
    }
}

} // namespace lanesmith
