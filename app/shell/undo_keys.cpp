#include "app/shell/undo_keys.h"

#include <QQuickItem>

namespace lanesmith {

UndoKeys::UndoKeys(QQuickWindow& window) : QObject(&window), m_window(window) {
    window.installEventFilter(this);
}

bool UndoKeys::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride) {
        return false;
    }
    const auto* keys = static_cast<QKeyEvent*>(event);
    const QQuickItem* field = m_window.activeFocusItem();
    return (keys->matches(QKeySequence::Undo) || keys->matches(QKeySequence::Redo)) && field != nullptr &&
           field->inherits("QQuickTextInput") && !field->property("edited").toBool();
}

} // namespace lanesmith
