#pragma once

#include "core/format/diagnostic.h"
#include "core/model/project.h"
#include "core/world/attempt.h"

#include <filesystem>

namespace lanesmith {

inline constexpr std::string_view replayFileEnding = ".replay.json";

/// An attempt, and what it was made on by name.
struct Recording {
    std::string id;          ///< Of the scenario that was played, or of the chunk.
    bool chunkAlone = false; ///< Which of the two.
    Attempt attempt;
    std::string note;
};

/// With all that it takes to play it again. `replayOf` makes one.
struct Replay : Recording {
    Project content;
};

/// With all that it takes to go on with it, given its pack.
struct SavedRun : Recording {
    Tick clock; ///< It goes on after a death.
    std::optional<Hop> heldHop;
};

[[nodiscard]] std::string writeReplay(const Replay& replay);

/// A replay that reads is safe to play, but may not end as it says: see `outcomeOf`.
[[nodiscard]] Parsed<Replay> readReplay(std::string_view text, const std::string& file);
[[nodiscard]] Parsed<Replay> loadReplay(const std::filesystem::path& path);

[[nodiscard]] std::string writeSavedRun(const SavedRun& saved);
/// Reads a replay as one too, and passes over its content.
[[nodiscard]] Parsed<SavedRun> readSavedRun(std::string_view text, const std::string& file);
[[nodiscard]] Parsed<SavedRun> loadSavedRun(const std::filesystem::path& path);

} // namespace lanesmith
