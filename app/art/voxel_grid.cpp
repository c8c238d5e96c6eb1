#include "app/art/voxel_grid.h"

#include "app/art/model_limits.h"

namespace lanesmith {
namespace {

Cell stepped(Cell cell, int axis, int steps) {
    cell[axis] += steps;
    return cell;
}

QVector3D along(int axis, int length) {
    QVector3D way;
    way[axis] = static_cast<float>(length);
    return way;
}

} // namespace

bool VoxelGrid::contains(Cell cell) const {
    return std::ranges::equal(cell, m_size, [](int place, int size) { return place >= 0 && place < size; });
}

std::size_t VoxelGrid::placeOf(Cell cell) const {
    return (static_cast<std::size_t>(cell[2]) * m_size[1] + cell[1]) * m_size[0] + cell[0];
}

void VoxelGrid::set(Cell cell, std::uint8_t index) {
    if (contains(cell)) {
        m_cells[placeOf(cell)] = index;
    }
}

Surface VoxelGrid::surface(const VoxelPalette& palette) const {
    Surface surface;
    for (int axis = 0; axis < 3; ++axis) {
        addFaces(surface, axis, -1, palette);
        addFaces(surface, axis, 1, palette);
    }
    return surface;
}

void VoxelGrid::addFaces(Surface& surface, int axis, int side, const VoxelPalette& palette) const {
    const int across = (axis + 1) % 3;
    const int up = (axis + 2) % 3;
    std::vector<bool> covered(m_cells.size());
    for (int place = 0; place < std::ssize(m_cells); ++place) {
        const std::uint8_t index = m_cells[place];
        if (index == 0) {
            continue;
        }
        const Cell first{place % m_size[0], place / m_size[0] % m_size[1], place / m_size[0] / m_size[1]};
        const auto cellAt = [&](int right, int above) {
            return stepped(stepped(first, across, right), up, above);
        };
        const auto joins = [&](Cell cell) {
            return at(cell) == index && !covered[placeOf(cell)] && at(stepped(cell, axis, side)) == 0;
        };
        int width = 0;
        while (joins(cellAt(width, 0))) {
            ++width;
        }
        if (width == 0) {
            continue;
        }
        int height = 0;
        for (std::vector<Cell> row(width);; ++height) {
            std::ranges::generate(row, [&, right = 0]() mutable { return cellAt(right++, height); });
            if (!std::ranges::all_of(row, joins)) {
                break;
            }
            std::ranges::for_each(row, [&](Cell cell) { covered[placeOf(cell)] = true; });
        }
        const QVector3D corner = along(0, first[0]) + along(1, first[1]) + along(2, first[2]);
        const QVector3D halfAcross = along(across, width) / 2;
        const QVector3D halfUp = along(up, height) / 2;
        surface.addQuad(corner + along(axis, side > 0 ? 1 : 0) + halfAcross + halfUp,
                        halfAcross * static_cast<float>(side), halfUp, toVector(palette[index] & RGB_MASK));
        expectAtMost(limits::maxTriangles, surface.indices.size() / 3, "triangles");
    }
}

} // namespace lanesmith
