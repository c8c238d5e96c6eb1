#include "core/analysis/difficulty.h"

#include "core/analysis/memo.h"
#include "core/analysis/parallel.h"
#include "core/analysis/sample.h"
#include "core/world/faults.h"

#include <cmath>

namespace lanesmith {
namespace {

/// The share of deaths that scores 10.
constexpr double deadliest = 0.2;

/// The square root spreads out the easy end, where a few deaths in a hundred already make a difference.
double scoreOf(std::span<const BotResults> bots) {
    double dying = 0;
    for (const BotResults& bot : bots) {
        dying += (1 - bot.survival()) / static_cast<double>(bots.size());
    }
    return 1 + 9 * std::sqrt(std::min(dying / deadliest, 1.0));
}

} // namespace

void BotResults::add(const Player& end, Tick entered) {
    const Row lanes = std::ssize(deaths);
    ++attempts;
    if (!end.death && end.row >= lanes) {
        ++survived;
        crossingTime += end.tick - entered;
    } else if (lanes > 0) {
        ++deaths[std::clamp<Row>(end.row, 0, lanes - 1)];
    }
}

double DifficultyEstimate::doubt() const {
    // The root of a count of rare events varies by a half, whatever the count.
    const double unplayed = std::max(1.0 / attempts() - 1.0 / usualAttempts, 0.0);
    return 9 * std::sqrt(unplayed / (deadliest * skills.size())) / 2;
}

std::optional<DifficultyEstimate> estimateDifficulty(const Chunk& chunk, const Rules& rules, int attempts,
                                                     const std::stop_token& stop) {
    return refined({}, chunk, rules, attempts, stop);
}

std::optional<DifficultyEstimate> refined(DifficultyEstimate soFar, const Chunk& chunk, const Rules& rules,
                                          int attempts, const std::stop_token& stop) {
    if (!faultsOf(chunk).empty()) {
        return std::nullopt;
    }
    const std::vector<Trial> trials = trialsOf(
        chunk, rules,
        {.seeds = std::max(attempts, 1), .entriesPerSeed = 1, .hardSeeds = 0, .sparesHugeChunks = false});
    std::vector<std::array<Player, skills.size()>> ends(trials.size());
    const std::size_t played = std::min<std::size_t>(soFar.attempts(), trials.size());
    const auto attempt = [&](std::size_t number) {
        const std::size_t index = played + number;
        const Terrain terrain = rollChunk(chunk, trials[index].seed);
        for (std::size_t bot = 0; bot < skills.size(); ++bot) {
            ends[index][bot] =
                playBot(terrain, rules, trials[index].entry, skills[bot], Dice(index).with(bot));
        }
    };
    forEachInParallel(trials.size() - played, attempt, stop);
    if (stop.stop_requested()) {
        return std::nullopt;
    }

    DifficultyEstimate estimate = std::move(soFar);
    for (std::size_t bot = 0; bot < skills.size(); ++bot) {
        estimate.bots[bot].deaths.resize(chunk.lanes.size());
        for (std::size_t index = played; index < trials.size(); ++index) {
            estimate.bots[bot].add(ends[index][bot], trials[index].entry.tick);
        }
    }
    estimate.score = scoreOf(estimate.bots);
    estimate.suggested = static_cast<int>(std::lround(estimate.score));
    return estimate;
}

std::optional<int> suggestedDifficulty(const Chunk& chunk, const Rules& rules, const std::stop_token& stop) {
    const auto play = [&] {
        const auto estimate = estimateDifficulty(chunk, rules, usualAttempts, stop);
        return estimate ? Answer{estimate->suggested} : Answer();
    };
    const Answer answer = Question("difficulty").with(chunk).with(rules).answer(play, stop);
    return answer.empty() ? std::nullopt : std::optional(static_cast<int>(answer.front()));
}

} // namespace lanesmith
