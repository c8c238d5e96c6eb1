#pragma once

#include "core/format/project_folder.h"
#include "core/review/lane_diff.h"
#include "core/solve/solver.h"

namespace lanesmith {

enum class Subject { Settings, Chunk, Scenario, Theme };

/// "chunk".
[[nodiscard]] std::string_view nameOf(Subject subject);

/// How one version of a chunk plays. A scenario has only the proof.
struct Figures {
    std::optional<Rating> worst;   ///< Of its sampled crossings. Nothing if it is in error.
    std::optional<int> difficulty; ///< The bots' suggestion.
    std::optional<bool> proven;    ///< Nothing where no scenario asks for a proof.

    bool operator==(const Figures&) const = default;
};

/// What has become of one file.
struct PartDiff {
    Subject subject = Subject::Chunk;
    std::string id;
    Fate fate = Fate::Changed;
    Alterations alterations; ///< Of all but its lanes.
    std::vector<LaneDiff> lanes;
    // Empty until they are worked out. See figures.h.
    Figures before;
    Figures after;

    bool operator==(const PartDiff&) const = default;
};

/// By subject, and then by id.
using Comparison = std::vector<PartDiff>;

/// Only what differs in meaning: not layout, the order of keys, or the version of a format. A file that
/// cannot be read on one side is left out, since it has not gone.
[[nodiscard]] Comparison compare(const ProjectFolder& before, const ProjectFolder& after);

} // namespace lanesmith
