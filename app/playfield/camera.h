#pragma once

#include "app/playfield/sketch.h"

#include <QQuaternion>
#include <QRectF>

namespace lanesmith {

/// In degrees: `pitch` is down from the horizon, and `yaw` round to the right of the field.
struct ViewAngles {
    float yaw = 0;
    float pitch = 90;
};

inline constexpr ViewAngles gameAngles{13, 54};

/// An orthographic camera. It does its own projecting, since picking instances is broken in Qt 6.4.
struct Camera {
    Spot target;
    ViewAngles angles;
    double pixelsPerTile = 1;
    QSizeF viewport;

    [[nodiscard]] QQuaternion rotation() const;

    /// The point at this height that is drawn at `pixel`.
    [[nodiscard]] Spot groundAt(QPointF pixel, float height = 0) const;
    [[nodiscard]] QPointF pixelOf(Spot spot) const;

    /// Whether anything within `reach` tiles of the spot is in the picture.
    [[nodiscard]] bool shows(Spot spot, float reach) const;

    /// Holds all ground, across and along, from which anything can reach into the picture.
    [[nodiscard]] QRectF groundInView() const;
};

/// The scale at which so many columns and rows just fit.
[[nodiscard]] double pixelsPerTileToFit(QSizeF tiles, ViewAngles angles, QSizeF viewport);

} // namespace lanesmith
