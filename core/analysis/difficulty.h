#pragma once

#include "core/analysis/bot.h"

// How hard a chunk is for the bots: an estimate from a model, and never a human pass rate.

namespace lanesmith {

struct BotResults {
    int attempts = 0;
    int survived = 0;
    Tick crossingTime; ///< Of all that survived together.
    /// By lane. Whoever never leaves the grass before the chunk counts for the first.
    std::vector<int> deaths;

    /// `deaths` must have a place for each lane.
    void add(const Player& end, Tick entered);
    [[nodiscard]] double survival() const { return static_cast<double>(survived) / attempts; }
    bool operator==(const BotResults&) const = default;
};

struct DifficultyEstimate {
    std::array<BotResults, skills.size()> bots; ///< In the order of `skills`.
    double score = 1;                           ///< From 1 to 10.
    int suggested = 1;                          ///< The score, rounded.

    [[nodiscard]] int attempts() const { return bots.front().attempts; }
    /// The standard deviation of the score from what the usual attempts would give, which is alike all along
    /// the scale.
    [[nodiscard]] double doubt() const;

    bool operator==(const DifficultyEstimate&) const = default;
};

inline constexpr int usualAttempts = 256;

/// Has each bot make about `attempts` of the sampled crossings. Nothing if a lane has a fault, or if stopped.
[[nodiscard]] std::optional<DifficultyEstimate> estimateDifficulty(const Chunk& chunk, const Rules& rules,
                                                                   int attempts = usualAttempts,
                                                                   const std::stop_token& stop = {});

/// The same as `estimateDifficulty`, without playing again what `soFar` has counted.
[[nodiscard]] std::optional<DifficultyEstimate> refined(DifficultyEstimate soFar, const Chunk& chunk,
                                                        const Rules& rules, int attempts,
                                                        const std::stop_token& stop = {});

/// The `suggested` of the usual estimate, which the memo keeps.
[[nodiscard]] std::optional<int> suggestedDifficulty(const Chunk& chunk, const Rules& rules,
                                                     const std::stop_token& stop = {});

} // namespace lanesmith
