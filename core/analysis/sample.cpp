#include "core/analysis/sample.h"

#include "core/analysis/parallel.h"
#include "core/solve/gaps.h"

#include <numeric>
#include <set>
#include <utility>

namespace lanesmith {
namespace {

std::int64_t driftSpan(const Terrain& terrain) {
    constexpr std::int64_t tenMinutes = 600 * ticksPerSecond;
    std::int64_t span = 1;
    const auto repeatsEvery = [&](std::int64_t period) {
        span = std::min(std::lcm(span, period), tenMinutes + 1);
    };
    for (Row row = terrain.rows().begin; row < terrain.rows().end && span < tenMinutes; ++row) {
        const RolledLane& lane = terrain[row];
        if (lane.ground == Ground::Belt) {
            repeatsEvery(oneTile.count() / std::gcd(oneTile.count(), lane.drift.count()));
        }
        for (int index = 0; index < lane.layerCount(); ++index) {
            const RolledLayer& layer = lane.layer(index);
            repeatsEvery(layer.pulse.period.count());
            for (const Emission& emission : layer.emissions()) {
                // Cars that each roll a speed never repeat.
                repeatsEvery(layer.slowest == layer.fastest ? layer.period.count() : tenMinutes);
                repeatsEvery(emission.pulse.period.count());
            }
        }
    }
    return std::min(span, tenMinutes);
}

/// The least room that any layer of the lane leaves between its objects or its spells.
Tick roomOn(RolledLane lane, const Rules& rules) {
    Tick room = eternity;
    for (int index = 0; index < lane.layerCount(); ++index) {
        RolledLayer& layer = lane.layer(index);
        layer.fastest = layer.slowest;
        if (isPlainTraffic(layer, lane)) {
            room = std::min(room, longestGapIn(0, layer, rules));
        } else if (layer.pulse.switches()) {
            room = std::min(room, layer.pulse.dangerAs(layer.role).opposite().on);
        }
    }
    return room;
}

/// A roll that closes a lane can be one in a hundred, which a few seeds taken blindly would miss. So each
/// lane names the seed that leaves it the least room, and the narrowest lanes have their way.
std::set<Seed> seedsOf(const Chunk& chunk, const Rules& rules, SamplePlan plan, const std::stop_token& stop) {
    constexpr Seed seedsSearched = 512;
    std::set<std::pair<Tick, Seed>> narrowest;
    for (const Lane& lane : chunk.lanes) {
        const auto roomWith = [&](Seed seed) { return roomOn(rollLane(lane, chunk.width(), seed), rules); };
        if (plan.hardSeeds > 0 && hasRolls(lane) && roomWith(0) < eternity && !stop.stop_requested()) {
            std::pair<Tick, Seed> least{eternity, 0};
            for (Seed seed = 0; seed < seedsSearched; ++seed) {
                least = std::min(least, {roomWith(seed), seed});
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

/// Rolls differ more than entries do, so the seeds are the last to be cut.
SamplePlan cutToSize(SamplePlan plan, const Chunk& chunk) {
    constexpr int mostTiles = 1024;
    const int tiles = std::exchange(plan.sparesHugeChunks, false) ? chunk.laneCount() * chunk.width() : 0;
    for (int allowed = mostTiles; allowed < tiles; allowed *= 2) {
        if (plan.entriesPerSeed > 1) {
            plan.entriesPerSeed /= 2;
        } else if (plan.seeds > 1) {
            plan.seeds /= 2;
            plan.hardSeeds /= 2;
        }
    }
    return plan;
}

} // namespace

Entry sampledEntry(const Terrain& terrain, const Rules& rules, int index) {
    // Multiples of the golden ratio, as fractions of 2^32, never bunch.
    const std::uint32_t fraction = static_cast<std::uint32_t>(index) * 0x9e3779b9U;
    const int width = terrain.width();
    int stride = width / 2;
    while (std::gcd(stride, width) != 1) {
        --stride;
    }
    return {.tick = Tick(fraction * driftSpan(terrain) >> 32),
            .column = (rules.startColumnOf(width) + (rules.sideHops ? index * stride : 0)) % width};
}

bool isFairAtEntries(const Terrain& terrain, const Rules& rules, Tick slack, int entries,
                     const std::stop_token& stop) {
    for (int index = 0; index < entries; ++index) {
        if (fairnessOf(terrain, rules, sampledEntry(terrain, rules, index), slack, stop) !=
            Fairness::Comfortable) {
            return false;
        }
    }
    return true;
}

std::vector<Trial> trialsOf(const Chunk& chunk, const Rules& rules, SamplePlan plan,
                            const std::stop_token& stop) {
    plan = cutToSize(plan, chunk);
    if (std::ranges::none_of(chunk.lanes, hasRolls)) {
        plan = {1, plan.seeds * plan.entriesPerSeed};
    }
    std::vector<Trial> trials;
    for (const Seed seed : seedsOf(chunk, rules, plan, stop)) {
        const Terrain terrain = rollChunk(chunk, seed);
        for (int entry = 0; entry < plan.entriesPerSeed; ++entry) {
            trials.push_back({seed, sampledEntry(terrain, rules, static_cast<int>(trials.size()))});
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
    plan = cutToSize(plan, chunk);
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
