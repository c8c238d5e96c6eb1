#pragma once

#include "core/analysis/problem.h"
#include "core/model/stages.h"

// The words that problems share. A problem says first what a player would meet, then why, and last
// the figures.

namespace lanesmith {

/// What the window calls it: its name, or else its id.
[[nodiscard]] std::string chunkTitle(const Project& project, const std::string& id);
[[nodiscard]] std::string scenarioTitle(const Project& project, const std::string& id);

/// Its name, or else its theme, or else "stage 1".
[[nodiscard]] std::string stageTitle(const Scenario& scenario, int stage);
/// The title of the scenario or the chunk that has the problem, or else its file.
[[nodiscard]] std::string subjectOf(const Problem& problem, const Project& project);

/// The title in quotes, and the id too where another chunk has that name.
[[nodiscard]] std::string quotedChunk(const Project& project, const std::string& id);

/// `quotedChunk` for many chunks, without going through all the others for each. It refers to the project.
class ChunkQuoter {
public:
    explicit ChunkQuoter(const Project& project);

    [[nodiscard]] std::string quoted(const std::string& id) const;

private:
    const Project& m_project;
    std::map<std::string_view, int> m_bearers; ///< Of each name.
};

/// "rule 1" for the first of a scenario's list. Lanes and columns are not for this: they count from 0.
[[nodiscard]] std::string numbered(std::string_view noun, std::size_t index);

/// "stage 2: rule 1", or for the scenario's own list just the place.
[[nodiscard]] std::string placeIn(Scope scope, std::string_view place = {});
/// "a, b and c".
[[nodiscard]] std::string listText(const std::vector<std::string>& items);

/// What the designer calls the objects of one layer of a lane. Empty if nothing.
[[nodiscard]] std::string thingsOf(const Lane& lane, int layer);

/// "the spikes" or, without a name, such as "layer 0" or "the pulse of the logs".
[[nodiscard]] std::string layerTitle(const Lane& lane, int layer);

[[nodiscard]] std::string millisecondsText(Tick time);
/// "12.35 s".
[[nodiscard]] std::string durationText(Tick time);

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
