#include "app/art/mesh.h"

#include "app/art/model_limits.h"

namespace lanesmith {
namespace {

float deckOf(const Mesh& mesh, float byDefault) {
    std::vector<std::pair<float, float>> areasByHeight;
    float total = 0;
    for (const Surface& surface : mesh.surfaces) {
        for (std::size_t first = 0; first < surface.indices.size(); first += 3) {
            const auto corner = [&](int nth) {
                return surface.vertices[surface.indices[first + nth]].position;
            };
            const float area = surface.areaAt(first).y();
            if (area > 0) {
                areasByHeight.emplace_back((corner(0) + corner(1) + corner(2)).y() / 3, area);
                total += area;
            }
        }
    }
    std::ranges::sort(areasByHeight);
    for (float below = 0; const auto& [height, area] : areasByHeight) {
        below += area;
        if (below > total / 2) {
            return height;
        }
    }
    return byDefault;
}

} // namespace

void Surface::addQuad(QVector3D centre, QVector3D across, QVector3D up, QVector4D colour) {
    const QVector3D normal = QVector3D::normal(across.normalized(), up.normalized());
    for (const quint32 corner : {0, 1, 2, 0, 2, 3}) {
        indices.push_back(static_cast<quint32>(vertices.size()) + corner);
    }
    for (const QVector3D corner : {-across - up, across - up, across + up, up - across}) {
        vertices.push_back({centre + corner, normal, colour});
    }
}

QVector3D Surface::areaAt(std::size_t first) const {
    const auto corner = [&](int nth) { return vertices[indices[first + nth]].position; };
    return QVector3D::crossProduct(corner(1) - corner(0), corner(2) - corner(0)) / 2;
}

void Mesh::add(const Surface& surface, const QMatrix4x4& transform) {
    if (surface.indices.empty()) {
        return;
    }
    const auto found = std::ranges::find(surfaces, surface.finish, &Surface::finish);
    Surface& into = found != surfaces.end() ? *found : surfaces.emplace_back(Surface{surface.finish});
    const auto offset = static_cast<quint32>(into.vertices.size());
    // Qt takes a small matrix or vector for none, and a model may be in any unit.
    const auto unit = static_cast<float>(std::cbrt(std::abs(transform.determinant())));
    const QMatrix4x4 forNormals((transform / (unit > 0 ? unit : 1)).normalMatrix());
    for (Vertex vertex : surface.vertices) {
        vertex.position = transform.map(vertex.position);
        vertex.normal = forNormals.mapVector(vertex.normal).normalized();
        into.vertices.push_back(vertex);
    }
    // A mirror image goes round the other way.
    const auto order = transform.determinant() < 0 ? std::array{0, 2, 1} : std::array{0, 1, 2};
    for (std::size_t first = 0; first < surface.indices.size(); first += 3) {
        for (const int corner : order) {
            into.indices.push_back(offset + surface.indices[first + corner]);
        }
    }
}

std::size_t Mesh::triangleCount() const {
    std::size_t count = 0;
    for (const Surface& surface : surfaces) {
        count += surface.indices.size() / 3;
    }
    return count;
}

void expectDrawable(const Mesh& mesh) {
    if (mesh.surfaces.empty()) {
        throw ModelError("has nothing to draw");
    }
    const auto isInBounds = [](const Vertex& vertex) {
        constexpr float furthest = 1e9F;
        return vertex.position.length() < furthest && vertex.uv.length() < furthest &&
               std::isfinite(vertex.normal.length());
    };
    for (const Surface& surface : mesh.surfaces) {
        expectIntact(std::ranges::all_of(surface.vertices, isInBounds), "a vertex is out of all bounds");
    }
    expectIntact(boundsOf(mesh).size().length() > 1e-6F, "all of it is in one point");
}

Bounds boundsOf(const Mesh& mesh) {
    const Surface& first = mesh.surfaces.front();
    Bounds bounds{.low = first.vertices[first.indices.front()].position};
    bounds.high = bounds.low;
    for (const Surface& surface : mesh.surfaces) {
        for (const quint32 index : surface.indices) {
            for (int axis = 0; axis < 3; ++axis) {
                bounds.low[axis] = std::min(bounds.low[axis], surface.vertices[index].position[axis]);
                bounds.high[axis] = std::max(bounds.high[axis], surface.vertices[index].position[axis]);
            }
        }
    }
    bounds.deck = deckOf(mesh, bounds.high.y());
    return bounds;
}

} // namespace lanesmith
