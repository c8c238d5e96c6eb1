#include "app/playfield/sides.h"

namespace lanesmith {
namespace {

bool canShow(QVector3D facing, Sides sides) {
    const float some = facing.length() / 1000;
    return !facesDown(facing) &&
           (facing.y() > some || (sides.left && facing.x() < -some) || (sides.right && facing.x() > some) ||
            (sides.back && facing.z() < -some) || (sides.front && facing.z() > some));
}

} // namespace

Sides sidesSeen(std::span<const Sketch::Instance> instances, QVector3D towardCamera) {
    Sides sides;
    for (const Sketch::Instance& instance : instances) {
        const auto& rows = instance.transform;
        const auto axis = [&](int nth) { return QVector3D(rows[0][nth], rows[1][nth], rows[2][nth]); };
        const auto shows = [&](QVector3D across, QVector3D up) {
            return QVector3D::dotProduct(QVector3D::crossProduct(across, up), towardCamera) > 0;
        };
        (shows(axis(1), axis(2)) ? sides.right : sides.left) = true;
        (shows(axis(0), axis(1)) ? sides.front : sides.back) = true;
    }
    return sides;
}

std::vector<quint32> indicesInSight(const Surface& surface, Sides sides) {
    std::vector<quint32> indices;
    for (std::size_t first = 0; first < surface.indices.size(); first += 3) {
        // An empty buffer would be taken for none.
        if (first == 0 || surface.finish.twoSided || canShow(surface.areaAt(first), sides)) {
            std::ranges::copy(std::span(surface.indices).subspan(first, 3), std::back_inserter(indices));
        }
    }
    return indices;
}

} // namespace lanesmith
