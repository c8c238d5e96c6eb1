#pragma once

#include "core/analysis/chunk_checks.h"

namespace lanesmith {

/// The chunk with nothing rolled that is in the way, and with every pad that might be rolled. What is walled
/// off here is so with any seed.
[[nodiscard]] Terrain mostOpenRollOf(Chunk chunk);

/// A tree or a rock to clear, or a place for a lily pad.
struct Opening {
    int lane = 0;
    int column = 0;
};

/// Those that each let the far side be reached from a tile without leaving `rows`, whose last is the far
/// side. At most one on a lane, the nearest lane first.
[[nodiscard]] std::vector<Opening> openingsFrom(const Chunk& chunk, const Rules& rules, RowSpan rows, Row row,
                                                int column);

/// Makes the opening.
[[nodiscard]] Fix fixOf(const CheckedChunk& checked, Opening opening);

/// Makes the furthest of `openingsFrom`. Nothing if no one tile does it.
[[nodiscard]] std::optional<Fix> fixByOpening(const CheckedChunk& checked, RowSpan rows, Row row, int column);

} // namespace lanesmith
