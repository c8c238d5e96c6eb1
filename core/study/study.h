#pragma once

#include "core/study/played_run.h"
#include "core/study/share.h"

// What a heap of testers' runs says about each chunk.

namespace lanesmith {

struct RunVisit {
    const PlayedRun* run;
    const Visit* visit;
};

/// A chunk as it was in some of the runs. Names, looks and pickups make no other version.
struct ChunkVersion {
    struct LaneFigures {
        SampleShare dying;       ///< Of those who came as far as this lane.
        std::vector<int> deaths; ///< By column.
    };

    std::string id;
    const Chunk* chunk;
    std::vector<RunVisit> visits;
    SampleShare dying; ///< Of the visits that ended in a death or a crossing.
    std::vector<LaneFigures> lanes;
};

/// It knows nothing of the project, so it need not be worked out again after an edit.
class Study {
public:
    explicit Study(std::vector<PlayedRun> runs = {});
    Study(const Study&) = delete;
    Study& operator=(const Study&) = delete;

    [[nodiscard]] const std::vector<PlayedRun>& runs() const { return m_runs; }
    [[nodiscard]] const std::vector<ChunkVersion>& versions() const { return m_versions; }

private:
    std::vector<PlayedRun> m_runs;
    std::vector<ChunkVersion> m_versions; ///< They point into the runs.
};

/// Which parts of a study are of the project as it is now.
struct StudyStanding {
    struct OfChunk {
        std::size_t version = 0; ///< The present one or, if nobody has played that, the most played.
        bool isOlder = false;
        int otherVisits = 0; ///< Of its other versions.

        bool operator==(const OfChunk&) const = default;
    };

    std::map<std::string, OfChunk> chunks; ///< By id.
    std::vector<bool> olderRuns;           ///< By index.

    bool operator==(const StudyStanding&) const = default;
};

[[nodiscard]] StudyStanding standingOf(const Study& study, const Project& project);

} // namespace lanesmith
