#include "app/art/lighten.h"

#include <map>
#include <numeric>

namespace lanesmith {
namespace {

QVector4D texelAt(const QImage& texture, QVector2D uv) {
    const auto wrapped = [](float place, int size) {
        return std::clamp(static_cast<int>((place - std::floor(place)) * static_cast<float>(size)), 0,
                          size - 1);
    };
    return toVector(texture.pixel(wrapped(uv.x(), texture.width()), wrapped(uv.y(), texture.height())));
}

/// Whether blending the texels at a triangle's corners gives those between them. It uses up `samples`.
bool isEven(const Finish& finish, const std::array<QVector2D, 3>& uvs, std::int64_t& samples) {
    constexpr float tolerance = 0.05F;
    const QImage& texture = finish.texture;
    const QVector2D size(static_cast<float>(texture.width()), static_cast<float>(texture.height()));
    const float texels = std::max({((uvs[1] - uvs[0]) * size).length(), ((uvs[2] - uvs[1]) * size).length(),
                                   ((uvs[0] - uvs[2]) * size).length(), 1.0F});
    constexpr float mostSteps = 32;
    const int steps = static_cast<int>(std::min(texels, mostSteps));
    const std::array corners{texelAt(texture, uvs[0]), texelAt(texture, uvs[1]), texelAt(texture, uvs[2])};
    for (int first = 0; first <= steps; ++first) {
        for (int second = 0; first + second <= steps; ++second) {
            const auto blend = [&](const auto& parts) {
                return (parts[0] * static_cast<float>(first) + parts[1] * static_cast<float>(second) +
                        parts[2] * static_cast<float>(steps - first - second)) /
                       static_cast<float>(steps);
            };
            const QVector4D texel = texelAt(texture, blend(uvs));
            if (--samples < 0 || texel.w() < finish.cutOff || (texel - blend(corners)).length() > tolerance) {
                return false;
            }
        }
    }
    return true;
}

void bakePalette(Surface& surface) {
    std::int64_t samples = 2'000'000;
    for (std::size_t first = 0; first < surface.indices.size(); first += 3) {
        const auto uv = [&](int nth) { return surface.vertices[surface.indices[first + nth]].uv; };
        if (!isEven(surface.finish, {uv(0), uv(1), uv(2)}, samples)) {
            return;
        }
    }
    for (Vertex& vertex : surface.vertices) {
        vertex.colour *= texelAt(surface.finish.texture, vertex.uv);
    }
    surface.finish = {.twoSided = surface.finish.twoSided};
}

/// Points that have been joined into groups.
class Groups {
public:
    explicit Groups(std::size_t count) : m_parents(count) {
        std::iota(m_parents.begin(), m_parents.end(), 0);
    }

    quint32 of(quint32 point) {
        while (m_parents[point] != point) {
            point = m_parents[point] = m_parents[m_parents[point]];
        }
        return point;
    }
    void join(quint32 one, quint32 other) { m_parents[of(one)] = of(other); }

private:
    std::vector<quint32> m_parents;
};

/// The indices, with one vertex standing for all that are in its place.
std::vector<quint32> welded(const Surface& surface) {
    std::map<std::array<float, 3>, quint32> firstAt;
    std::vector<quint32> indices;
    for (const quint32 index : surface.indices) {
        const QVector3D place = surface.vertices[index].position;
        indices.push_back(firstAt.try_emplace({place.x(), place.y(), place.z()}, index).first->second);
    }
    return indices;
}

/// For each triangle, whether it is part of a shell that faces outward and is closed, but for cracks and for
/// holes underneath.
std::vector<bool> hidesItsBack(const Surface& surface) {
    struct Shell {
        float area = 0;
        float volume = 0;
        float holes = 0;
    };
    const std::vector<quint32> corners = welded(surface);
    const auto place = [&](quint32 point) { return surface.vertices[point].position; };
    Groups shellOf(surface.vertices.size());
    std::map<std::pair<quint32, quint32>, int> unmatched; // By edge, from its lower end.
    for (std::size_t nth = 0; nth < corners.size(); ++nth) {
        const quint32 from = corners[nth];
        const quint32 to = corners[nth % 3 == 2 ? nth - 2 : nth + 1];
        shellOf.join(from, to);
        unmatched[std::minmax(from, to)] += from < to ? 1 : -1;
    }
    std::erase_if(unmatched, [](const auto& edge) { return edge.second == 0; });

    std::map<quint32, Shell> shells;
    for (std::size_t first = 0; first < corners.size(); first += 3) {
        const quint32 shell = shellOf.of(corners[first]);
        const QVector3D area = surface.areaAt(first);
        shells[shell].area += area.length();
        shells[shell].volume += QVector3D::dotProduct(place(corners[first]) - place(shell), area);
    }
    Groups rimOf(surface.vertices.size());
    std::ranges::for_each(unmatched,
                          [&](const auto& edge) { rimOf.join(edge.first.first, edge.first.second); });
    std::map<quint32, QVector3D> lids; // By rim: the area and the facing of what would close it.
    for (const auto& [edge, count] : unmatched) {
        const quint32 rim = rimOf.of(edge.first);
        lids[rim] +=
            QVector3D::crossProduct(place(edge.second) - place(rim), place(edge.first) - place(rim)) *
            static_cast<float>(count) / 2;
    }
    for (const auto& [rim, lid] : lids) {
        shells[shellOf.of(rim)].holes += facesDown(lid) ? 0 : lid.length();
    }

    std::vector<bool> hidden;
    for (std::size_t first = 0; first < corners.size(); first += 3) {
        const Shell& shell = shells[shellOf.of(corners[first])];
        hidden.push_back(shell.volume >= 0 && shell.holes < shell.area / 200);
    }
    return hidden;
}

/// Those of its triangles that are marked as `wanted`, with just their own vertices.
Surface partOf(const Surface& surface, const std::vector<bool>& marks, bool wanted) {
    Surface part{surface.finish};
    std::map<quint32, quint32> renumbered;
    for (std::size_t nth = 0; nth < surface.indices.size(); ++nth) {
        if (marks[nth / 3] == wanted) {
            const auto [entry, isNew] = renumbered.try_emplace(surface.indices[nth], part.vertices.size());
            if (isNew) {
                part.vertices.push_back(surface.vertices[entry->first]);
            }
            part.indices.push_back(entry->second);
        }
    }
    return part;
}

} // namespace

Mesh lightened(Mesh mesh) {
    Mesh light;
    for (Surface& surface : mesh.surfaces) {
        if (!surface.finish.texture.isNull()) {
            bakePalette(surface);
        }
        if (!surface.finish.twoSided || surface.finish.cutOff > 0) {
            light.add(surface, {});
            continue;
        }
        const std::vector<bool> closed = hidesItsBack(surface);
        Surface oneSided = partOf(surface, closed, true);
        oneSided.finish.twoSided = false;
        light.add(oneSided, {});
        light.add(partOf(surface, closed, false), {});
    }
    return light;
}

} // namespace lanesmith
