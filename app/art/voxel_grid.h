#pragma once

#include "app/art/mesh.h"

#include <array>

namespace lanesmith {

using Cell = std::array<int, 3>;

/// The colour of each index. Index 0 is empty space.
using VoxelPalette = std::array<QRgb, 256>;

/// A box of voxels.
class VoxelGrid {
public:
    explicit VoxelGrid(Cell size) : m_size(size), m_cells(std::size_t{1} * size[0] * size[1] * size[2]) {}

    /// Does nothing outside the box.
    void set(Cell cell, std::uint8_t index);

    /// The faces that show, with neighbours of one colour merged into rectangles. Throws `ModelError`.
    [[nodiscard]] Surface surface(const VoxelPalette& palette) const;

private:
    [[nodiscard]] bool contains(Cell cell) const;
    [[nodiscard]] std::size_t placeOf(Cell cell) const;
    [[nodiscard]] std::uint8_t at(Cell cell) const { return contains(cell) ? m_cells[placeOf(cell)] : 0; }
    void addFaces(Surface& surface, int axis, int side, const VoxelPalette& palette) const;

    Cell m_size;
    std::vector<std::uint8_t> m_cells;
};

} // namespace lanesmith
