#include "app/playfield/shape_mesh.h"

#include "app/playfield/sketch.h"

namespace lanesmith {
namespace {

constexpr QRgb ghostly = 0xffd9f3ff;
constexpr QRgb outlineInk = 0xff1a1626;
constexpr float outlineWidth = 0.03F;

struct Vertex {
    QVector3D position;
    QVector3D normal;
    QVector4D colour;
};

/// Seen from outside, `across` and then `up` go anticlockwise.
struct Face {
    QVector3D across;
    QVector3D up;
};

/// The top comes first. No camera sees an underside.
constexpr std::array faces{Face{{1, 0, 0}, {0, 0, -1}}, Face{{1, 0, 0}, {0, 1, 0}},
                           Face{{-1, 0, 0}, {0, 1, 0}}, Face{{0, 0, -1}, {0, 1, 0}},
                           Face{{0, 0, 1}, {0, 1, 0}}};

QVector4D colourOf(Shape shape, const Box& box) {
    const QVector4D own = toVector(shape == Shape::FoxOutline ? outlineInk : box.colour);
    return shape == Shape::GhostFox ? own * 0.3F + toVector(ghostly) * 0.7F : own;
}

template <typename T>
QByteArray bytesOf(const std::vector<T>& items) {
    return {reinterpret_cast<const char*>(items.data()), static_cast<qsizetype>(items.size() * sizeof(T))};
}

} // namespace

void ShapeMesh::setShape(int shape) {
    m_shape = static_cast<Shape>(shape);
    std::vector<Vertex> vertices;
    std::vector<quint32> indices;
    // An outline is the model, a little larger and inside out, so that only its far side shows.
    const bool outline = m_shape == Shape::FoxOutline;
    const QVector3D swell = QVector3D(1, 1, 1) * (outline ? outlineWidth : 0);
    for (const Box& box : boxesOf(m_shape)) {
        const QVector3D half = QVector3D(box.width, box.height, box.depth) / 2 + swell;
        const QVector3D centre(box.x, box.y + box.height / 2, box.z);
        const QVector4D colour = colourOf(m_shape, box);
        for (const auto& [across, up] : std::span(faces).first(box.height > 0 ? faces.size() : 1)) {
            const QVector3D normal = QVector3D::crossProduct(across, up);
            for (const quint32 corner : {0, 1, 2, 0, 2, 3}) {
                indices.push_back(static_cast<quint32>(vertices.size()) + corner);
            }
            for (const QVector3D corner : {-across - up, across - up, across + up, up - across}) {
                vertices.push_back({centre + ((outline ? -normal : normal) + corner) * half, normal, colour});
            }
        }
    }

    clear();
    setStride(sizeof(Vertex));
    setVertexData(bytesOf(vertices));
    setIndexData(bytesOf(indices));
    setBounds({-2, 0, -2}, {2, 2, 2});
    addAttribute(Attribute::PositionSemantic, offsetof(Vertex, position), Attribute::F32Type);
    addAttribute(Attribute::NormalSemantic, offsetof(Vertex, normal), Attribute::F32Type);
    addAttribute(Attribute::ColorSemantic, offsetof(Vertex, colour), Attribute::F32Type);
    addAttribute(Attribute::IndexSemantic, 0, Attribute::U32Type);
    update();
    emit shapeChanged();
}

} // namespace lanesmith
