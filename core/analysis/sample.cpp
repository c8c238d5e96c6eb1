#include "core/analysis/sample.h"

#include "core/analysis/parallel.h"
#include "core/solve/gaps.h"

#include <numeric>
#include <set>

namespace lanesmith {
namespace {

std::int64_t driftSpan(const Terrain& terrain) {
    constexpr std::int64_t tenMinutes = 600 * ticksPerSecond;
    std::int64_t span = 1;
    for (Row row = terrain.rows().begin; row < terrain.rows().end; ++row) {
        const RolledLane& lane = terrain[row];
        // Cars that each roll a speed never repeat.
        span = lane.slowest == lane.fastest ? std::lcm(span, lane.period.count()) : tenMinutes;
        if (span >= tenMinutes) {
            return tenMinutes;
        }
    }
    return span;
}

/// A roll that closes a lane can be one in a hundred, which a few seeds taken blindly would miss. So each
/// lane of vehicles names the seed that leaves it the least room, and the narrowest lanes have their way.
std::set<Seed> seedsOf(const Chunk& chunk, const Rules& rules, SamplePlan plan, const std::stop_token& stop) {
    constexpr Seed seedsSearched = 512;
    std::set<std::pair<Tick, Seed>> narrowest;
    for (const Lane& lane : chunk.lanes) {
        if (plan.hardSeeds > 0 && hasVehicles(lane.kind) && hasRolls(lane) && !stop.stop_requested()) {
            std::pair<Tick, Seed> least{forever, 0};
            for (Seed seed = 0; seed < seedsSearched; ++seed) {
                RolledLane rolled = rollLane(lane, chunk.width(), seed);
                rolled.fastest = rolled.slowest;
                least = std::min(least, {longestGapIn(0, rolled, rules), seed});
            }
            narrowest.insert(least);
        }
    }

    std::set<Seed> seeds;
    for (const auto& [gap, seed] : narrowest) {
        if (std::ssize(seeds) < std::min(plan.hardSeeds, plan.seeds)) {
            seeds.insert(seed);
        }
    }
    for (Seed seed = 0; std::ssize(seeds) < plan.seeds; ++seed) {
        seeds.insert(seed);
    }
    return seeds;
}

} // namespace

Entry sampledEntry(const Terrain& terrain, int index) {
    // Multiples of the golden ratio, as fractions of 2^32, never bunch.
    const std::uint32_t fraction = static_cast<std::uint32_t>(index) * 0x9e3779b9U;
    const int width = terrain.width();
    int stride = width / 2;
    while (std::gcd(stride, width) != 1) {
        --stride;
    }
    return {.tick = Tick(fraction * driftSpan(terrain) >> 32),
            .column = (width / 2 + index * stride) % width};
}

bool isFairAtEntries(const Terrain& terrain, const Rules& rules, Tick slack, int entries,
                     const std::stop_token& stop) {
    for (int index = 0; index < entries; ++index) {
        if (fairnessOf(terrain, rules, sampledEntry(terrain, index), slack, stop) != Fairness::Comfortable) {
            return false;
        }
    }
    return true;
}

std::vector<Trial> trialsOf(const Chunk& chunk, const Rules& rules, SamplePlan plan,
                            const std::stop_token& stop) {
    if (std::ranges::none_of(chunk.lanes, hasRolls)) {
        plan = {1, plan.seeds * plan.entriesPerSeed};
    }
    std::vector<Trial> trials;
    for (const Seed seed : seedsOf(chunk, rules, plan, stop)) {
        const Terrain terrain = rollChunk(chunk, seed);
        for (int entry = 0; entry < plan.entriesPerSeed; ++entry) {
            trials.push_back({seed, sampledEntry(terrain, static_cast<int>(trials.size()))});
        }
    }
    return trials;
}

int Sample::count(Verdict verdict) const {
    return static_cast<int>(
        std::ranges::count(trials, verdict, [](const Trial& trial) { return trial.rating.verdict; }));
}

int Sample::countTighterThan(std::int64_t windowMs) const {
    return static_cast<int>(std::ranges::count_if(trials, [&](const Trial& trial) {
        return trial.rating.crossable() && trial.rating.windowMs() < windowMs;
    }));
}

std::string Sample::sizeText() const {
    return std::to_string(size()) + " sampled crossings" +
           (seeds > 1 ? " of " + std::to_string(seeds) + " seeds" : "");
}

std::optional<Sample> sampleChunk(const Chunk& chunk, const Rules& rules, SamplePlan plan,
                                  const std::stop_token& stop) {
    Sample sample{trialsOf(chunk, rules, plan, stop)};
    sample.seeds = std::ranges::any_of(chunk.lanes, hasRolls) ? plan.seeds : 1;

    const auto batch = static_cast<std::size_t>(plan.entriesPerSeed);
    const auto rateBatch = [&](std::size_t number) {
        const std::span trials = std::span(sample.trials).subspan(number * batch, batch);
        const Terrain terrain = rollChunk(chunk, trials.front().seed);
        for (Trial& trial : trials) {
            trial.rating = rate(terrain, rules, trial.entry, stop);
        }
    };
    forEachInParallel(sample.trials.size() / batch, rateBatch, stop);
    if (stop.stop_requested()) {
        return std::nullopt;
    }

    std::ranges::sort(sample.trials, {}, [](const Trial& trial) {
        return std::tuple(trial.rating.windowMs(), trial.rating.verdict, trial.seed, trial.entry.tick,
                          trial.entry.column);
    });
    return sample;
}

} // namespace lanesmith
