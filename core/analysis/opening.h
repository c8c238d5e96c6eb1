#pragma once

#include "core/analysis/chunk_checks.h"

namespace lanesmith {

/// The chunk with nothing rolled that is in the way, and with every pad that might be rolled. What is walled
/// off here is so with any seed.
[[nodiscard]] Terrain mostOpenRollOf(Chunk chunk);

/// Clears one tree or rock, or adds one lily pad, so that the far side can be reached from a tile without
/// leaving `rows`, whose last is the far side. Nothing if no one tile does that.
[[nodiscard]] std::optional<Fix> fixByOpening(const CheckedChunk& checked, RowSpan rows, Row row, int column);

} // namespace lanesmith
