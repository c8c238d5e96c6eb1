#include "app/playfield/camera.h"

#include <QPolygonF>
#include <QTransform>
#include <QtMath>

namespace lanesmith {
namespace {

/// From tiles and rows, measured from the target, to the picture at one pixel a tile.
QTransform groundToPicture(ViewAngles angles) {
    return QTransform().scale(1, -std::sin(qDegreesToRadians(angles.pitch))).rotate(-angles.yaw);
}

/// How far up the picture something of this height reaches, at one pixel a tile.
QPointF riseOf(float height, ViewAngles angles) {
    return {0, -height * std::cos(qDegreesToRadians(angles.pitch))};
}

QPointF centreOf(QSizeF viewport) {
    return {viewport.width() / 2, viewport.height() / 2};
}

} // namespace

QQuaternion Camera::rotation() const {
    return QQuaternion::fromEulerAngles(-angles.pitch, angles.yaw, 0);
}

Spot Camera::groundAt(QPointF pixel, float height) const {
    const QPointF offset = groundToPicture(angles).inverted().map(
        (pixel - centreOf(viewport)) / pixelsPerTile - riseOf(height, angles));
    return target.moved(offset.x(), offset.y(), height);
}

QPointF Camera::pixelOf(Spot spot) const {
    const QPointF onGround = groundToPicture(angles).map(QPointF(spot.x - target.x, spot.row - target.row));
    return centreOf(viewport) + (onGround + riseOf(spot.y, angles)) * pixelsPerTile;
}

bool Camera::shows(Spot spot, float reach) const {
    const double margin = reach * pixelsPerTile;
    return QRectF({}, viewport).adjusted(-margin, -margin, margin, margin).contains(pixelOf(spot));
}

QRectF Camera::groundInView() const {
    constexpr double tallest = 1.5;
    constexpr double margin = 1;
    const QRectF picture = QRectF({}, viewport).adjusted(0, 0, 0, tallest * pixelsPerTile);
    QPolygonF corners;
    for (const QPointF corner : QPolygonF(picture)) {
        const Spot spot = groundAt(corner);
        corners << QPointF(spot.x, spot.row);
    }
    return corners.boundingRect().adjusted(-margin, -margin, margin, margin);
}

double pixelsPerTileToFit(QSizeF tiles, ViewAngles angles, QSizeF viewport) {
    const QSizeF needed = groundToPicture(angles).mapRect(QRectF({}, tiles)).size();
    return std::min(viewport.width() / needed.width(), viewport.height() / needed.height());
}

} // namespace lanesmith
