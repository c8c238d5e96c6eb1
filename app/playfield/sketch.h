#pragma once

#include "app/playfield/shape.h"
#include "core/model/units.h"

#include <QVector3D>
#include <QVector4D>

#include <array>
#include <vector>

namespace lanesmith {

[[nodiscard]] constexpr QVector4D toVector(QRgb colour) {
    return QVector4D(static_cast<float>(qRed(colour)), static_cast<float>(qGreen(colour)),
                     static_cast<float>(qBlue(colour)), static_cast<float>(qAlpha(colour))) /
           255;
}

/// A point of the world: tiles across the field, rows along it, and height.
struct Spot {
    double x = 0;
    double row = 0;
    float y = 0;

    [[nodiscard]] Spot moved(double across, double along = 0, float up = 0) const {
        return {x + across, row + along, y + up};
    }
};

/// The instances of every shape for one frame. It is refilled each frame, and keeps its memory.
class Sketch {
public:
    /// As Qt Quick 3D's instance table lays it out.
    struct Instance {
        std::array<QVector4D, 3> transform;
        QVector4D tint; ///< Qt multiplies the whole mesh by this, so it stays white.
        QVector4D paint;
    };

    /// Floats only ever hold distances from `origin`, so row 1,000,000 draws like row 0.
    void restart(Row origin);
    [[nodiscard]] QVector3D inScene(Spot spot) const;

    /// `turn` is in degrees, anticlockwise from above.
    void add(Shape shape, Spot spot, QRgb paint = ~QRgb{0}, QVector3D scale = {1, 1, 1}, float turn = 0);
    /// A flat see-through rectangle just above `spot`. Later ones lie over earlier ones.
    void addFilm(Spot spot, double width, double depth, QRgb colour);
    /// What something of this size that stands at `spot` casts.
    void addShadow(Spot spot, double width, double depth, double height);

    [[nodiscard]] std::span<const Instance> instancesOf(Shape shape) const {
        return m_instances[static_cast<std::size_t>(shape)];
    }

private:
    Row m_origin = 0;
    std::array<std::vector<Instance>, shapeCount> m_instances;
};

} // namespace lanesmith
