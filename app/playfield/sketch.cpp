#include "app/playfield/sketch.h"

#include <QtMath>

namespace lanesmith {
namespace {

void bake(Mesh& mesh, const Surface& surface, const Sketch::Instance& instance) {
    QMatrix4x4 transform;
    for (int row = 0; row < 3; ++row) {
        transform.setRow(row, instance.transform[row]);
    }
    Surface painted = surface;
    for (Vertex& vertex : painted.vertices) {
        // As voxel.vert has it.
        vertex.colour *= instance.paint + (QVector4D(1, 1, 1, 1) - instance.paint) * vertex.colour.w();
    }
    mesh.add(painted, transform);
}

} // namespace

void Sketch::restart(Row origin, InView inView) {
    m_origin = origin;
    m_inView = std::move(inView);
    m_modelInstances.clear();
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

void Sketch::add(const Model& model, Spot spot, const QMatrix4x4& transform, QRgb tint) {
    // Without a graphics card, a field of detailed models would take seconds a frame.
    constexpr std::size_t mostTriangles = 1'000'000;
    const QVector3D middle = transform.map((model.bounds.low + model.bounds.high) / 2);
    const QVector3D diagonal = transform.mapVector(model.bounds.size());
    if (m_inView && !m_inView(spot.moved(middle.x(), -middle.z(), middle.y()), diagonal.length() / 2)) {
        return;
    }
    std::vector<Instance>& instances = m_modelInstances[{&model, qAlpha(tint) < 255}];
    if (instances.size() * model.triangles >= mostTriangles) {
        const QVector3D size(std::abs(diagonal.x()), diagonal.y(), std::abs(diagonal.z()));
        add(Shape::Block, spot.moved(middle.x(), -middle.z(), middle.y() - size.y() / 2), 0xffaab2c2, size);
        return;
    }
    const QVector3D position = inScene(spot);
    const auto row = [&](int axis) { return transform.row(axis) + QVector4D(0, 0, 0, position[axis]); };
    instances.push_back({{row(0), row(1), row(2)}, {1, 1, 1, 1}, toVector(tint)});
}

std::span<const Sketch::Instance> Sketch::instancesOf(const Model& model, bool seeThrough) const {
    const auto found = m_modelInstances.find({&model, seeThrough});
    return found == m_modelInstances.end() ? std::span<const Instance>() : found->second;
}

Mesh Sketch::baked(float middle, float width) const {
    Mesh mesh;
    for (int index = 0; index < shapeCount; ++index) {
        const auto shape = static_cast<Shape>(index);
        for (Instance instance : instancesOf(shape)) {
            float& x = instance.transform[0][3];
            x -= middle;
            if (!isSeeThrough(shape) && shape != Shape::FoxOutline && std::abs(x) < width / 2) {
                bake(mesh, surfaceOf(shape), instance);
            }
        }
    }
    for (const auto& [key, instances] : m_modelInstances) {
        for (const Surface& surface : key.first->mesh.surfaces) {
            std::ranges::for_each(instances,
                                  [&](const Instance& instance) { bake(mesh, surface, instance); });
        }
    }
    return mesh;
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
