#pragma once

#include <QQmlApplicationEngine>
#include <QQuickWindow>

namespace lanesmith {

/// Names the application and gives it its style. Call once, after making the `QGuiApplication`.
void setUpApplication();

/// Loads Lanesmith's windows. Whatever is handed to a window must outlive the engine.
class ViewEngine : public QQmlApplicationEngine {
public:
    ViewEngine();

    /// `file` is under qml/. Null if it cannot be loaded; Qt has then said why.
    [[nodiscard]] QQuickWindow* openWindow(const QString& file, const QVariantMap& properties);
};

} // namespace lanesmith
