#pragma once

#include "core/format/reader.h"
#include "core/model/catalogue.h"
#include "core/model/chunk.h"
#include "core/model/rules.h"

namespace lanesmith {

inline constexpr std::string_view chunkFileEnding = ".chunk.json";

/// `file` only names the text in diagnostics. A chunk that reads may still have errors: see `errorsIn`.
[[nodiscard]] Parsed<Chunk> readChunk(std::string_view text, const std::string& file,
                                      const Catalogue& catalogue = {});

/// Equal chunks give equal bytes, with each lane on a line of its own.
[[nodiscard]] std::string writeChunk(const Chunk& chunk);

/// With the definitions that its lanes follow, for where there is no project: the clipboard, or a journal.
[[nodiscard]] std::string writeChunkAlone(const Chunk& chunk, const Catalogue& catalogue);
[[nodiscard]] Parsed<Chunk> readChunkAlone(std::string_view text, const std::string& file);

/// Why the chunk cannot be played by these rules, as diagnostics.
[[nodiscard]] Diagnostics errorsIn(const Chunk& chunk, const Rules& rules, const std::string& file);

// For files that hold chunks.

[[nodiscard]] Chunk readChunkObject(ObjectReader& object, const Catalogue& catalogue);
[[nodiscard]] Chunk readChunkAloneObject(ObjectReader& object, const Catalogue& otherwise = {});
[[nodiscard]] Json chunkJson(const Chunk& authored);

} // namespace lanesmith
