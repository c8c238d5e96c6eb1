#include "app/shell/key_router.h"

#include "app/common/latin_keys.h"

#include <QQuickItem>
#include <QScopedValueRollback>

QT_BEGIN_NAMESPACE
// The only way to the shortcuts from outside. Qt Test's public headers declare it, and rely on it.
Q_GUI_EXPORT bool qt_sendShortcutOverrideEvent( // NOLINT(readability-identifier-naming)
    QObject* o, ulong timestamp, int k, Qt::KeyboardModifiers mods, const QString& text, bool autorep,
    ushort count);
QT_END_NAMESPACE

namespace lanesmith {
namespace {

bool isOneOf(const QKeyEvent& event, std::initializer_list<Qt::Key> keys) {
    return std::ranges::find(keys, event.key()) != keys.end();
}

bool undoesOrRedoes(const QKeyEvent& event) {
    return event.matches(QKeySequence::Undo) || event.matches(QKeySequence::Redo);
}

bool isRepeatingShortcut(const QKeyEvent& event) {
    return undoesOrRedoes(event) ||
           isOneOf(event, {Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right, Qt::Key_PageUp,
                           Qt::Key_PageDown, Qt::Key_Comma, Qt::Key_Period, Qt::Key_Equal, Qt::Key_Minus});
}

/// Qt Quick offers a key that the program has made to the shortcuts by itself, and asks only the focus item.
class ShortcutBar : public QObject {
protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::ShortcutOverride) {
            return false;
        }
        event->accept();
        return true;
    }
};

} // namespace

KeyRouter::KeyRouter(QQuickWindow& window) : QObject(&window), m_window(window) {
    window.installEventFilter(this);
}

bool KeyRouter::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type()) {
    case QEvent::ShortcutOverride:
        return filterShortcut(static_cast<QKeyEvent&>(*event));
    case QEvent::KeyPress:
        return !m_resending && filterPress(static_cast<QKeyEvent&>(*event));
    case QEvent::KeyRelease: {
        const auto& release = static_cast<const QKeyEvent&>(*event);
        m_lastRelease = {release.nativeScanCode(), release.timestamp()};
        // Keys that have queued up arrive in one turn of the event loop, so the items that each has replaced
        // would pile up until the last.
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        return release.isAutoRepeat();
    }
    default:
        return false;
    }
}

/// Accepting the event keeps the key from the shortcuts. Filtering it unaccepted keeps it for them.
bool KeyRouter::filterShortcut(QKeyEvent& event) const {
    // Popups have shortcuts of their own: to close, and to type a file dialog's path.
    const bool isForPopup = isKeptByAPopup(event) && event.key() != Qt::Key_Escape &&
                            event.keyCombination() != (Qt::CTRL | Qt::Key_L);
    const bool isForButton = event.key() == Qt::Key_Space &&
                             (focusIsOn("QQuickAbstractButton") || focusIsOn("QQuickComboBox")) &&
                             m_window.activeFocusItem()->property("visualFocus").toBool();
    const bool willBeResent = latinKeyOf(event) != event.key();
    if (isForPopup || isForButton || willBeResent || (isRepeat(event) && !isRepeatingShortcut(event))) {
        event.accept();
        return true;
    }
    return undoesOrRedoes(event) && focusIsOn("QQuickTextInput") &&
           !m_window.activeFocusItem()->property("edited").toBool();
}

bool KeyRouter::filterPress(QKeyEvent& event) {
    const bool repeat = isRepeat(event);
    const bool typing = focusIsOn("QQuickTextInput") || focusIsOn("QQuickTextEdit");
    if (repeat && (isOneOf(event, {Qt::Key_Return, Qt::Key_Enter, Qt::Key_Escape}) ||
                   (!typing && isOneOf(event, {Qt::Key_Space, Qt::Key_Delete, Qt::Key_Backspace})))) {
        return true;
    }
    // A box of text would take Tab as a character.
    if (event.key() == Qt::Key_Tab && focusIsOn("QQuickTextEdit")) {
        m_window.activeFocusItem()->nextItemInFocusChain()->forceActiveFocus(Qt::TabFocusReason);
        return true;
    }
    const int key = latinKeyOf(event);
    if (key == event.key() && repeat == event.isAutoRepeat()) {
        return false;
    }
    const QScopedValueRollback resending(m_resending, true);
    if (key == event.key() ||
        !qt_sendShortcutOverrideEvent(&m_window, static_cast<ulong>(event.timestamp()), key,
                                      event.modifiers(), event.text(), repeat, 1)) {
        ShortcutBar bar;
        if (QQuickItem* focus = m_window.activeFocusItem()) {
            focus->installEventFilter(&bar);
        }
        QKeyEvent corrected(QEvent::KeyPress, key, event.modifiers(), event.text(), repeat);
        QCoreApplication::sendEvent(&m_window, &corrected);
    }
    return true;
}

bool KeyRouter::isRepeat(const QKeyEvent& event) const {
    // X11 repeats a key as a release and a press at one time, or as its clock ticks between the two. Qt sees
    // only the first case, and only if both are in its queue.
    const auto [code, released] = m_lastRelease;
    return event.isAutoRepeat() ||
           (code != 0 && code == event.nativeScanCode() && event.timestamp() - released <= 2);
}

bool KeyRouter::isKeptByAPopup(const QKeyEvent& event) const {
    for (const QQuickItem* layer : m_window.contentItem()->childItems()) {
        if (layer->inherits("QQuickOverlay")) {
            return std::ranges::any_of(layer->childItems(), [&](const QQuickItem* item) {
                return item->inherits("QQuickPopupItem") && item->isVisible() &&
                       !item->parent()->inherits("QQuickToolTip") &&
                       !(undoesOrRedoes(event) && item->parent()->property("takesUndo").toBool());
            });
        }
    }
    return false;
}

bool KeyRouter::focusIsOn(const char* className) const {
    return m_window.activeFocusItem() != nullptr && m_window.activeFocusItem()->inherits(className);
}

} // namespace lanesmith
