#pragma once

#include "core/format/project_folder.h"

#include <QString>

namespace lanesmith {

// These run `git` and wait for it. They only read.

struct Commit {
    QString hash; ///< Short.
    QString subject;
};

/// The latest that touch the folder. None if it is not under git.
[[nodiscard]] std::vector<Commit> recentCommits(const std::filesystem::path& folder);

/// The project as that revision has it, without its art.
[[nodiscard]] Parsed<ProjectFolder> loadRevision(const ProjectFolder& known, const QString& revision);

} // namespace lanesmith
