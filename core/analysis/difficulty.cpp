#include "core/analysis/difficulty.h"

#include "core/analysis/parallel.h"
#include "core/analysis/sample.h"
#include "core/world/faults.h"

#include <cmath>

namespace lanesmith {
namespace {

/// The square root spreads out the easy end, where a few deaths in a hundred already make a difference.
double scoreOf(std::span<const BotResults> bots) {
    constexpr double deadliest = 0.2;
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

std::optional<DifficultyEstimate> estimateDifficulty(const Chunk& chunk, const Rules& rules, int attempts,
                                                     const std::stop_token& stop) {
    if (!faultsOf(chunk).empty()) {
        return std::nullopt;
    }
    const std::vector<Trial> trials = trialsOf(
        chunk, rules,
        {.seeds = std::max(attempts, 1), .entriesPerSeed = 1, .hardSeeds = 0, .sparesHugeChunks = false});
    std::vector<std::array<Player, skills.size()>> ends(trials.size());
    const auto attempt = [&](std::size_t index) {
        const Terrain terrain = rollChunk(chunk, trials[index].seed);
        for (std::size_t bot = 0; bot < skills.size(); ++bot) {
            ends[index][bot] =
                playBot(terrain, rules, trials[index].entry, skills[bot], Dice(index).with(bot));
        }
    };
    forEachInParallel(trials.size(), attempt, stop);
    if (stop.stop_requested()) {
        return std::nullopt;
    }

    DifficultyEstimate estimate;
    for (std::size_t bot = 0; bot < skills.size(); ++bot) {
        estimate.bots[bot].deaths.resize(chunk.lanes.size());
        for (std::size_t index = 0; index < trials.size(); ++index) {
            estimate.bots[bot].add(ends[index][bot], trials[index].entry.tick);
        }
    }
    estimate.score = scoreOf(estimate.bots);
    estimate.suggested = static_cast<int>(std::lround(estimate.score));
    return estimate;
}

} // namespace lanesmith
