#pragma once

#include "core/format/reader.h"
#include "core/model/chunk.h"

namespace lanesmith {

inline constexpr std::string_view chunkFileEnding = ".chunk.json";

/// `file` only names the text in diagnostics. A chunk that reads may still have errors: see `errorsIn`.
[[nodiscard]] Parsed<Chunk> readChunk(std::string_view text, const std::string& file);

/// Equal chunks give equal bytes, with each lane on a line of its own.
[[nodiscard]] std::string writeChunk(const Chunk& chunk);

/// The faults of the chunk's lanes, as diagnostics.
[[nodiscard]] Diagnostics errorsIn(const Chunk& chunk, const std::string& file);

// For files that hold chunks.

[[nodiscard]] Chunk readChunkObject(ObjectReader& object);
[[nodiscard]] Json chunkJson(const Chunk& chunk);

} // namespace lanesmith
