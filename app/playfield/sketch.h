#pragma once

#include "app/art/model_file.h"
#include "app/playfield/shape.h"
#include "core/model/units.h"

#include <array>
#include <functional>
#include <span>
#include <vector>

namespace lanesmith {

/// Darker, for a `share` below 1.
[[nodiscard]] inline QRgb shaded(QRgb colour, float share) {
    const QVector4D parts = toVector(colour) * 255 * share;
    return qRgb(qRound(parts.x()), qRound(parts.y()), qRound(parts.z()));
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

/// The instances of every shape and model for one frame. It is refilled each frame, and keeps its memory.
class Sketch {
public:
    /// As Qt Quick 3D's instance table lays it out.
    struct Instance {
        std::array<QVector4D, 3> transform;
        QVector4D tint; ///< Qt multiplies the whole mesh by this, so it stays white.
        QVector4D paint;
    };

    /// Whether anything within so many tiles of a spot can be in the picture.
    using InView = std::function<bool(Spot, float reach)>;

    /// Floats only ever hold distances from `origin`, so row 1,000,000 draws like row 0.
    void restart(Row origin, InView inView = {});
    [[nodiscard]] QVector3D inScene(Spot spot) const;

    /// `turn` is in degrees, anticlockwise from above.
    void add(Shape shape, Spot spot, QRgb paint = ~QRgb{0}, QVector3D scale = {1, 1, 1}, float turn = 0);
    /// `transform` takes the model to tiles from `spot`. With a `tint` that is not opaque, it is see-through.
    void add(const Model& model, Spot spot, const QMatrix4x4& transform, QRgb tint);
    /// A flat see-through rectangle just above `spot`. Later ones lie over earlier ones.
    void addFilm(Spot spot, double width, double depth, QRgb colour);
    /// What something of this size that stands at `spot` casts.
    void addShadow(Spot spot, double width, double depth, double height);

    [[nodiscard]] std::span<const Instance> instancesOf(Shape shape) const {
        return m_instances[static_cast<std::size_t>(shape)];
    }
    [[nodiscard]] std::span<const Instance> instancesOf(const Model& model, bool seeThrough = false) const;

    /// All that is solid, as one mesh in its colours. Or just the shapes that stand in a stretch across the
    /// field, from its middle.
    [[nodiscard]] Mesh baked(float middle = 0, float width = std::numeric_limits<float>::max()) const;

private:
    Row m_origin = 0;
    InView m_inView;
    std::map<std::pair<const Model*, bool>, std::vector<Instance>> m_modelInstances;
    std::array<std::vector<Instance>, shapeCount> m_instances;
};

} // namespace lanesmith
