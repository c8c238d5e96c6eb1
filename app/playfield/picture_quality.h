#pragma once

#include <QQuickWindow>
#include <QtQml/qqmlregistration.h>

namespace lanesmith {

/// Whether the playfield's edges are smoothed. Until the user says, they are unless the renderer is a
/// software one, whose frame rate that would halve.
class PictureQuality : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(bool smoothEdges READ hasSmoothEdges WRITE setSmoothEdges NOTIFY changed)

public:
    [[nodiscard]] bool hasSmoothEdges() const;
    void setSmoothEdges(bool smooth);

    /// Finds out what draws the window, at its next frame.
    Q_INVOKABLE void probe(QQuickWindow* window);

signals:
    void changed();

private:
    bool m_accelerated = false;
};

} // namespace lanesmith
