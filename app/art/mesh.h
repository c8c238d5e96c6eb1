#pragma once

#include <QImage>
#include <QMatrix4x4>
#include <QVector2D>

#include <vector>

namespace lanesmith {

[[nodiscard]] constexpr QVector4D toVector(QRgb colour) {
    return QVector4D(static_cast<float>(qRed(colour)), static_cast<float>(qGreen(colour)),
                     static_cast<float>(qBlue(colour)), static_cast<float>(qAlpha(colour))) /
           255;
}

struct Vertex {
    QVector3D position;
    QVector3D normal;
    /// In sRGB. Its fourth part says how much of it is its own, and not a shade of an instance's paint.
    QVector4D colour;
    QVector2D uv;
};

/// What the triangles of a surface share.
struct Finish {
    QImage texture;      ///< Null for none. It multiplies the colours of the vertices.
    bool blocky = false; ///< Its texels are not blended.
    float cutOff = 0;    ///< Where its alpha is less than this, there is a hole.
    bool twoSided = false;

    [[nodiscard]] bool operator==(const Finish& other) const {
        return texture.cacheKey() == other.texture.cacheKey() && blocky == other.blocky &&
               cutOff == other.cutOff && twoSided == other.twoSided;
    }
};

/// Triangles that are drawn together. Seen from the front, each goes anticlockwise.
struct Surface {
    Finish finish;
    std::vector<Vertex> vertices;
    std::vector<quint32> indices;

    /// `across` and then `up` go anticlockwise, and each is half of a side.
    void addQuad(QVector3D centre, QVector3D across, QVector3D up, QVector4D colour);
    /// Of the triangle that starts at this place in `indices`: as long as its area, and pointing out of its
    /// front.
    [[nodiscard]] QVector3D areaAt(std::size_t first) const;
};

/// Whether what faces this way is out of sight even for the lowest camera.
[[nodiscard]] inline bool facesDown(QVector3D facing) {
    return facing.y() < -0.95F * facing.length();
}

/// A model as triangles. As in glTF, y is up and its front faces +z.
struct Mesh {
    std::vector<Surface> surfaces;

    /// Adds a copy, to the surface that has its finish if there is one.
    void add(const Surface& surface, const QMatrix4x4& transform);
    [[nodiscard]] std::size_t triangleCount() const;
};

/// What it takes to fit a mesh to a tile.
struct Bounds {
    QVector3D low;
    QVector3D high;
    float deck = 0; ///< The height at which most of what faces up lies: where one would stand.

    [[nodiscard]] QVector3D size() const { return high - low; }
};

/// Throws `ModelError` unless it has triangles, a size, and only numbers that can be worked with.
void expectDrawable(const Mesh& mesh);

/// It must have a triangle.
[[nodiscard]] Bounds boundsOf(const Mesh& mesh);

} // namespace lanesmith
