#pragma once

#include "core/format/replay_file.h"

#include <stop_token>

// What a heap of playtesters' replays says about each chunk.

namespace lanesmith {

struct LaneStats {
    int attempts = 0;        ///< Of those on the chunk, how many came as far as this lane.
    std::vector<int> deaths; ///< By column.
    std::array<int, deathNames.size()> causes{};
    std::map<std::string, int> killers; ///< Of those deaths, how many each thing with a name caused.

    [[nodiscard]] int deathCount() const;
};

/// Each placed copy that a player set foot on is one attempt.
struct ChunkStats {
    int attempts = 0;
    int completions = 0;   ///< They went beyond its last lane, or finished the course on it.
    int olderAttempts = 0; ///< On lanes that have been changed since. They are in no other figure.
    std::vector<LaneStats> lanes;

    [[nodiscard]] int deathCount() const;
};

struct ReplaySummary {
    std::filesystem::path path;
    std::string id; ///< Of its scenario or chunk.
    std::string note;
    Outcome outcome;
};

/// It knows nothing of the project, so it need not be worked out again after an edit.
struct ReplayStats {
    /// A chunk as it was in some of the replays.
    struct Version {
        Chunk chunk;
        ChunkStats stats;
    };

    std::map<std::string, std::vector<Version>> played; ///< By id.
    std::vector<ReplaySummary> replays;
    Diagnostics diagnostics; ///< Why files were left out.

    /// Counts a replay, unless it does not end as it says.
    void add(const Replay& replay, const std::filesystem::path& path);
    /// By id, for the chunks that were played and that `project` still has, as it has them now.
    [[nodiscard]] std::map<std::string, ChunkStats> chunksOf(const Project& project) const;
};

/// Of every replay file in a folder or below it, in order of their paths.
[[nodiscard]] ReplayStats statsOfFolder(const std::filesystem::path& folder,
                                        const std::stop_token& stop = {});

} // namespace lanesmith
