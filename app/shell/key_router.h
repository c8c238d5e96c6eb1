#pragma once

#include <QQuickWindow>

namespace lanesmith {

/// Sees every key of a window first, and settles three things that Qt leaves open.
///
/// - Whose key it is: an open popup has all of them, and a button that was tabbed to has the space bar.
///   A field has Undo only while it holds typing that is not yet handed over.
/// - Whether holding it repeats: only typing, moves, nudges, undo and redo do.
/// - Which key it is, in a layout that has no Latin letters.
class KeyRouter : public QObject {
public:
    /// Lives as long as the window.
    explicit KeyRouter(QQuickWindow& window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] bool filterShortcut(QKeyEvent& event) const;
    [[nodiscard]] bool filterPress(QKeyEvent& event);
    [[nodiscard]] bool isRepeat(const QKeyEvent& event) const;
    [[nodiscard]] bool isKeptByAPopup(const QKeyEvent& event) const;
    [[nodiscard]] bool focusIsOn(const char* className) const;

    QQuickWindow& m_window;
    std::pair<quint32, quint64> m_lastRelease; ///< Its scan code and time.
    bool m_resending = false;
};

} // namespace lanesmith
