#pragma once

#include "app/shell/view_engine.h"
#include "tests/support/test.h"
#include "tests/support/user_folders.h"

#include <QGuiApplication>
#include <QQuickItem>

namespace lanesmith::testing {

/// The application, on the display. A suite holds one as its first member.
class Desktop {
public:
    Desktop();

private:
    UserFolders m_folders;
    int m_argc = 1;
    std::array<char, 5> m_name{"test"};
    std::array<char*, 2> m_argv{m_name.data(), nullptr};
    QGuiApplication m_application{m_argc, m_argv.data()};
};

/// For QTRY_*_WITH_TIMEOUT. A software renderer on a busy machine can take seconds over a frame.
inline constexpr int patienceMs = 30'000;

/// Works a real window with mouse and key events, finding controls by `objectName`.
/// Any QML warning fails the test.
class Driver {
public:
    /// `file` is under qml/.
    Driver(const QString& file, const QVariantMap& properties);

    [[nodiscard]] QQuickWindow& window() const { return *m_window; }
    /// Null unless it is on show.
    [[nodiscard]] QQuickItem* find(const QString& name) const;
    /// Waits for it to be on show, and ends the program if it never is.
    [[nodiscard]] QQuickItem& item(const QString& name) const;
    /// In later versions of Qt, a file dialog is a window of its own.
    void turnToWindowOf(const QString& name);
    [[nodiscard]] QString textOf(const QString& name) const { return item(name).property("text").toString(); }
    /// A place in the window, given as fractions of an item's size.
    [[nodiscard]] QPoint pointIn(const QString& name, QPointF fraction = {0.5, 0.5}) const;

    void click(const QString& name, Qt::KeyboardModifiers modifiers = {}) const;
    void click(QPoint point, Qt::KeyboardModifiers modifiers = {}) const;
    /// Presses and moves, but does not let go.
    void pull(QPoint from, QPoint to) const;
    void release(QPoint point) const;
    void drag(QPoint from, QPoint to) const;
    void wheel(QPoint point, int notches, Qt::KeyboardModifiers modifiers = {}) const;

    /// Such as "Ctrl+S".
    void press(const QString& keys) const;
    void type(const QString& text) const;
    /// Clicks a field and types over what it holds, without pressing Enter.
    void typeInto(const QString& name, const QString& text) const;
    void enter(const QString& name, const QString& text) const;

    /// Draws a frame, so that everything is laid out.
    void settle() const;
    [[nodiscard]] QImage pixelsOf(const QString& name) const;

private:
    void takeFocus() const;

    ViewEngine m_engine;
    QQuickWindow* m_window = nullptr;
};

/// The share of pixels, from 0 to 1, that differ between two pictures of one size.
[[nodiscard]] double shareThatDiffers(const QImage& one, const QImage& other);
[[nodiscard]] double shareWhere(const QImage& image, const std::function<bool(QColor)>& holds);

} // namespace lanesmith::testing
