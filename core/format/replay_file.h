#pragma once

#include "core/format/diagnostic.h"
#include "core/model/project.h"
#include "core/world/attempt.h"

#include <filesystem>

namespace lanesmith {

inline constexpr std::string_view replayFileEnding = ".replay.json";

/// An attempt with all that it takes to play it again. `replayOf` makes one.
struct Replay {
    Project content;
    std::string id;          ///< Of the scenario in `content` that was played, or of the chunk.
    bool chunkAlone = false; ///< Which of the two.
    Attempt attempt;
    std::string note;
};

[[nodiscard]] std::string writeReplay(const Replay& replay);

/// A replay that reads is safe to play, but may not end as it says: see `outcomeOf`.
[[nodiscard]] Parsed<Replay> readReplay(std::string_view text, const std::string& file);
[[nodiscard]] Parsed<Replay> loadReplay(const std::filesystem::path& path);

} // namespace lanesmith
