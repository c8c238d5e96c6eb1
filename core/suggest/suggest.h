#pragma once

#include "core/suggest/critic.h"

#include <functional>

namespace lanesmith {

/// A chunk that has passed every check and the proof. Its stated difficulty is the bots' suggestion.
struct Suggestion {
    std::string id; ///< Free in the project, and among the other suggestions.
    Chunk chunk;
    double score = 1;
    Rating worst; ///< Of its sampled crossings.
    Traits traits;

    bool operator==(const Suggestion&) const = default;
};

struct Suggestions {
    std::vector<Suggestion> found; ///< In the order of their finding.
    /// If there are too few: one that has all but a difficulty of the brief's.
    std::optional<Suggestion> nearest;
    /// If there are too few: what most often stood in the way of those that were hard or easy enough.
    std::optional<Drawback> obstacle;
};

/// Searches for variety, by MAP-Elites. The same project and brief give the same suggestions, on any number
/// of cores. `onFound` is told of each at once, on this thread. Incomplete if stopped.
[[nodiscard]] Suggestions suggest(const Project& project, const Brief& brief,
                                  const std::stop_token& stop = {},
                                  const std::function<void(const Suggestion&)>& onFound = {});

/// Why there are fewer than the brief asks for, and what to do about it. Empty if there are not.
[[nodiscard]] std::string shortfallText(const Brief& brief, const Suggestions& suggestions);

} // namespace lanesmith
