#pragma once

#include "core/analysis/problem.h"

// The words that problems share. A problem says first what a player would meet, then why, and last
// the figures.

namespace lanesmith {

/// What the window calls it: its name, or else its id.
[[nodiscard]] std::string chunkTitle(const Project& project, const std::string& id);
[[nodiscard]] std::string scenarioTitle(const Project& project, const std::string& id);

/// The title of the scenario or the chunk that has the problem, or else its file.
[[nodiscard]] std::string subjectOf(const Problem& problem, const Project& project);

/// The title in quotes, and the id too where another chunk has that name.
[[nodiscard]] std::string quotedChunk(const Project& project, const std::string& id);

/// "rule 1" for the first of a scenario's list. Lanes and columns are not for this: they count from 0.
[[nodiscard]] std::string numbered(std::string_view noun, std::size_t index);

[[nodiscard]] std::string millisecondsText(Tick time);

/// How many of some tries went one way.
struct Tally {
    std::int64_t count = 0;
    std::int64_t size = 0;

    /// "sometimes " or "often ", and nothing if all did.
    [[nodiscard]] std::string howOften() const;
    /// "4 of 256 sampled crossings".
    [[nodiscard]] std::string of(std::string_view tries) const;
};

} // namespace lanesmith
