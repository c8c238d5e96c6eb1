#include "tests/ui/driver.h"

#include <QRegularExpression>
#include <QSignalSpy>

namespace lanesmith::testing {
namespace {

/// Delegates and popups are not always QObject children of what shows them, so this follows the items.
QQuickItem* shownItem(QQuickItem* item, const QString& name) {
    if (!item->isVisible()) {
        return nullptr;
    }
    if (item->objectName() == name) {
        return item;
    }
    for (QQuickItem* child : item->childItems()) {
        if (QQuickItem* found = shownItem(child, name)) {
            return found;
        }
    }
    return nullptr;
}

} // namespace

Desktop::Desktop() {
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    setUpApplication();
}

Driver::Driver(const QString& file, const QVariantMap& properties) {
    QTest::failOnWarning(QRegularExpression(R"(\.qml|QML|QQml|QQuick|QObject|QFuture)"));
    m_window = m_engine.openWindow(file, properties);
    if (m_window == nullptr || !QTest::qWaitForWindowExposed(m_window, patienceMs)) {
        qFatal("%s did not open", qPrintable(file));
    }
    takeFocus();
}

QQuickItem* Driver::find(const QString& name) const {
    return shownItem(m_window->contentItem(), name);
}

QQuickItem& Driver::item(const QString& name) const {
    if (!QTest::qWaitFor([&] { return find(name) != nullptr; }, patienceMs)) {
        qFatal("Nothing named %s is on show", qPrintable(name));
    }
    return *find(name);
}

void Driver::turnToWindowOf(const QString& name) {
    const auto turn = [&](QWindow* window) {
        auto* quick = qobject_cast<QQuickWindow*>(window);
        if (quick != nullptr && quick->isExposed() && shownItem(quick->contentItem(), name) != nullptr) {
            m_window = quick;
        }
        return m_window == window && find(name) != nullptr;
    };
    QTRY_VERIFY_WITH_TIMEOUT(std::ranges::any_of(QGuiApplication::allWindows(), turn), patienceMs);
    takeFocus();
}

void Driver::takeFocus() const {
    m_window->requestActivate();
    QVERIFY(QTest::qWaitForWindowActive(m_window, patienceMs));
    settle();
}

QPoint Driver::pointIn(const QString& name, QPointF fraction) const {
    std::ignore = item(name);
    settle();
    const QQuickItem& found = item(name);
    return found.mapToScene({found.width() * fraction.x(), found.height() * fraction.y()}).toPoint();
}

void Driver::click(const QString& name, Qt::KeyboardModifiers modifiers) const {
    click(pointIn(name), modifiers);
}

void Driver::click(QPoint point, Qt::KeyboardModifiers modifiers) const {
    QTest::mouseClick(m_window, Qt::LeftButton, modifiers, point);
}

void Driver::pull(QPoint from, QPoint to) const {
    constexpr int moves = 4;
    QTest::mouseMove(m_window, from);
    QTest::mousePress(m_window, Qt::LeftButton, {}, from);
    for (int move = 1; move <= moves; ++move) {
        QTest::mouseMove(m_window, from + (to - from) * move / moves);
    }
}

void Driver::release(QPoint point) const {
    QTest::mouseRelease(m_window, Qt::LeftButton, {}, point);
}

void Driver::drag(QPoint from, QPoint to) const {
    pull(from, to);
    release(to);
}

void Driver::wheel(QPoint point, int notches, Qt::KeyboardModifiers modifiers) const {
    QWheelEvent event(point, m_window->mapToGlobal(point), {}, {0, 120 * notches}, Qt::NoButton, modifiers,
                      Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(m_window, &event);
}

void Driver::press(const QString& keys) const {
    QTest::keySequence(m_window, QKeySequence(keys));
}

void Driver::type(const QString& text) const {
    for (const char letter : text.toLatin1()) {
        QTest::keyClick(m_window, letter);
    }
}

void Driver::typeInto(const QString& name, const QString& text) const {
    click(name);
    QCoreApplication::processEvents();
    press("Ctrl+A");
    type(text);
}

void Driver::enter(const QString& name, const QString& text) const {
    typeInto(name, text);
    press("Return");
}

void Driver::settle() const {
    QSignalSpy drawn(m_window, &QQuickWindow::frameSwapped);
    m_window->update();
    QVERIFY(drawn.wait(patienceMs));
}

QImage Driver::pixelsOf(const QString& name) const {
    const QRect place(pointIn(name, {0, 0}), item(name).size().toSize());
    const qreal scale = m_window->devicePixelRatio();
    return m_window->grabWindow().copy(QRect(place.topLeft() * scale, place.size() * scale));
}

double shareThatDiffers(const QImage& one, const QImage& other) {
    int count = 0;
    for (int y = 0; y < one.height(); ++y) {
        for (int x = 0; x < one.width(); ++x) {
            count += one.pixel(x, y) == other.pixel(x, y) ? 0 : 1;
        }
    }
    return static_cast<double>(count) / (one.width() * one.height());
}

double shareWhere(const QImage& image, const std::function<bool(QColor)>& holds) {
    int count = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            count += holds(image.pixelColor(x, y)) ? 1 : 0;
        }
    }
    return static_cast<double>(count) / (image.width() * image.height());
}

} // namespace lanesmith::testing
