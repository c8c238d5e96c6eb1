#pragma once

#include "app/playfield/loaded_theme.h"

#include <QVarLengthArray>

// A model from a file comes in any unit, and with its origin anywhere. This puts it on its tile.

namespace lanesmith {

struct Piece {
    const Model* model = nullptr;
    QMatrix4x4 transform; ///< To tiles, standing on the origin. What moves faces +x, and all else the camera.
    QVector3D size;       ///< After that.
    float ahead = 0;      ///< Of the object's middle.
    float share = 0;      ///< Of the object's length, in tiles.
};

using Pieces = QVarLengthArray<Piece, 4>;

// Each of these takes an appearance that has a file.

/// From its nose to its tail.
[[nodiscard]] Pieces piecesOf(const Appearance& appearance, const PosedObject& body);
/// The length of a moving object that stretches no piece, and has one of each.
[[nodiscard]] float naturalLengthOf(const Appearance& appearance);

/// Facing up the field.
[[nodiscard]] Piece playerPieceOf(const Appearance& appearance);
/// It fills a tile, and one stands on it at the height of the origin.
[[nodiscard]] Piece groundPieceOf(const Appearance& appearance);

/// Whether the object travels along its lane, as a vehicle does.
[[nodiscard]] inline bool travels(const WorldObject& object) {
    return object.velocity != Speed(0) && !isSpawn(object.kind);
}

} // namespace lanesmith
