#include "app/playfield/sketch.h"

#include <QtMath>

namespace lanesmith {

void Sketch::restart(Row origin) {
    m_origin = origin;
    for (std::vector<Instance>& instances : m_instances) {
        instances.clear();
    }
}

QVector3D Sketch::inScene(Spot spot) const {
    return {static_cast<float>(spot.x), spot.y, static_cast<float>(static_cast<double>(m_origin) - spot.row)};
}

void Sketch::add(Shape shape, Spot spot, QRgb paint, QVector3D scale, float turn) {
    // Only a lane in error, with hundreds of cars to a tile, comes near this.
    constexpr std::size_t mostInstances = 20'000;
    std::vector<Instance>& instances = m_instances[static_cast<std::size_t>(shape)];
    if (instances.size() == mostInstances) {
        return;
    }
    const QVector3D position = inScene(spot);
    const float cos = turn == 0 ? 1 : std::cos(qDegreesToRadians(turn));
    const float sin = turn == 0 ? 0 : std::sin(qDegreesToRadians(turn));
    instances.push_back({{QVector4D(cos * scale.x(), 0, sin * scale.z(), position.x()),
                          QVector4D(0, scale.y(), 0, position.y()),
                          QVector4D(-sin * scale.x(), 0, cos * scale.z(), position.z())},
                         {1, 1, 1, 1},
                         toVector(paint)});
}

void Sketch::addFilm(Spot spot, double width, double depth, QRgb colour) {
    add(Shape::Film, spot.moved(0, 0, 0.02F), colour,
        {static_cast<float>(width), 1, static_cast<float>(depth)});
}

void Sketch::addShadow(Spot spot, double width, double depth, double height) {
    const double reach = 0.4 * height;
    addFilm(spot.moved(reach / 2, -0.03), width + reach, depth + 0.06, 0x3d101c38);
}

} // namespace lanesmith
