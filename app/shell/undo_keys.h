#pragma once

#include <QQuickWindow>

namespace lanesmith {

/// Gives the undo and redo keys to the project, unless they can take back typing that is not yet handed over.
/// Qt gives them to any field that has the focus, and a field keeps the focus while buttons are clicked.
class UndoKeys : public QObject {
public:
    /// Lives as long as the window.
    explicit UndoKeys(QQuickWindow& window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QQuickWindow& m_window;
};

} // namespace lanesmith
