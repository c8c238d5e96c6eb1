#include "app/playfield/picture_quality.h"

#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QSettings>

namespace lanesmith {
namespace {

constexpr const char* smoothEdgesSetting = "view/smoothEdges";

/// On the render thread. Without an OpenGL context, Qt is drawing through Metal or Direct3D.
bool isAccelerated() {
    const QOpenGLContext* context = QOpenGLContext::currentContext();
    const QByteArray renderer =
        context == nullptr ? ""
                           : reinterpret_cast<const char*>(context->functions()->glGetString(GL_RENDERER));
    return !renderer.contains("llvmpipe") && !renderer.contains("softpipe");
}

} // namespace

bool PictureQuality::hasSmoothEdges() const {
    return QSettings().value(smoothEdgesSetting, m_accelerated).toBool();
}

void PictureQuality::setSmoothEdges(bool smooth) {
    QSettings().setValue(smoothEdgesSetting, smooth);
    emit changed();
}

void PictureQuality::probe(QQuickWindow* window) {
    const auto ask = [this] {
        QMetaObject::invokeMethod(
            this,
            [this, accelerated = isAccelerated()] {
                m_accelerated = accelerated;
                emit changed();
            },
            Qt::QueuedConnection);
    };
    if (window != nullptr) {
        connect(window, &QQuickWindow::beforeSynchronizing, this, ask,
                static_cast<Qt::ConnectionType>(Qt::DirectConnection | Qt::SingleShotConnection));
    }
}

} // namespace lanesmith
