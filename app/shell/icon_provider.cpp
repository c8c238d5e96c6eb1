#include "app/shell/icon_provider.h"

#include <QImageReader>
#include <QPainter>

namespace lanesmith {

QImage IconProvider::requestImage(const QString& id, QSize* size, const QSize& requestedSize) {
    QImageReader reader(":/icons/" + id.section('/', 0, 0) + ".svg");
    reader.setScaledSize(requestedSize);
    QImage image = reader.read();
    if (!image.isNull()) {
        QPainter painter(&image);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(image.rect(), QColor('#' + id.section('/', 1)));
    }
    *size = image.size();
    return image;
}

} // namespace lanesmith
