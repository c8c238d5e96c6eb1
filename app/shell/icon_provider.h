#pragma once

#include <QQuickImageProvider>

namespace lanesmith {

/// Serves "image://icon/NAME/RRGGBB": one of resources/icons, drawn in that colour.
class IconProvider : public QQuickImageProvider {
public:
    IconProvider() : QQuickImageProvider(QQuickImageProvider::Image) {}

    QImage requestImage(const QString& id, QSize* size, const QSize& requestedSize) override;
};

} // namespace lanesmith
