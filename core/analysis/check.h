#pragma once

#include "core/analysis/chunk_checks.h"
#include "core/analysis/parallel.h"
#include "core/format/project_folder.h"

namespace lanesmith {

/// One piece of the checking of a project. Pieces run side by side, and may refer to the project's folder.
using CheckTask = std::function<Problems(const std::stop_token&)>;

/// By chunk id.
using ChunkReports = std::map<std::string, ChunkReport>;

/// What has become of a scenario's `"fair": "proven"`.
struct ProofStanding {
    bool proven = false;
    std::int64_t windowMs = 0; ///< That it promises.
};

struct ProjectReport {
    Problems problems; ///< All of them, the gravest first.
    ChunkReports chunks;
    std::map<std::string, ProofStanding> proofs; ///< By id, for each scenario that asks for one.
    /// By id, the solver's best time for each level. Nothing for one that is in error.
    std::map<std::string, std::optional<Tick>> levels;
};

/// A task for each chunk that `reports` lacks. It puts its findings there, and returns none.
[[nodiscard]] std::vector<CheckTask> chunkChecks(const Project& project, ChunkReports& reports);

/// Incomplete if stopped.
[[nodiscard]] Problems runChecks(const std::vector<CheckTask>& tasks, const std::stop_token& stop = {},
                                 const Progress& progress = {});

/// A chunk's problems, with those of its rolls as mere hints if every scenario that draws it vets them.
[[nodiscard]] Problems problemsInProject(const ChunkReport& report, const Project& project);

/// Those of one severity keep their order.
[[nodiscard]] Problems gravestFirst(Problems problems);

/// What reading the files turned up.
[[nodiscard]] Problems fileProblems(const ProjectFolder& folder);

/// The problems of the files, and of the chunks in `reports`, the gravest first.
[[nodiscard]] Problems gatherProblems(const ProjectFolder& folder, const ChunkReports& reports,
                                      Problems others = {});

/// Whether the problem stands between the scenario and its proof.
[[nodiscard]] bool failsProof(const Problem& problem, const std::string& scenarioId);

/// Runs every check, but for those of the chunks that are already `known`. Nothing if stopped.
[[nodiscard]] std::optional<ProjectReport> checkProject(const ProjectFolder& folder, ChunkReports known = {},
                                                        const std::stop_token& stop = {},
                                                        const Progress& progress = {});

} // namespace lanesmith
