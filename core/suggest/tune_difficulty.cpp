#include "core/suggest/tune_difficulty.h"

#include "core/analysis/difficulty.h"
#include "core/analysis/parallel.h"
#include "core/suggest/pressure.h"
#include "core/world/faults.h"

#include <cmath>

namespace lanesmith {
namespace {

/// Lays out one ladder of chunks, each a notch on one lane from the last, and bisects on that.
class DifficultyTuner {
public:
    DifficultyTuner(const Chunk& chunk, const Rules& rules, int difficulty, const std::set<LaneField>& locks,
                    const std::stop_token& stop)
        : m_chunk(chunk), m_rules(rules), m_wanted(difficulty), m_locks(locks), m_stop(stop) {}

    std::optional<DifficultyTuning> run() {
        const std::optional<Sample> sample = sampleChunk(m_chunk, m_rules, {}, m_stop);
        const std::optional<DifficultyEstimate> estimate =
            estimateDifficulty(m_chunk, m_rules, usualAttempts, m_stop);
        if (!sample || !estimate) {
            return std::nullopt;
        }
        m_best = {
            {m_chunk, *sample, false, sample->worst().rating}, estimate->suggested, estimate->suggested};
        m_leastWindowMs = std::min(m_rules.minWindowMs, m_best.worstBefore.windowMs());
        m_direction = m_wanted > estimate->suggested ? 1 : -1;
        if (estimate->suggested != m_wanted) {
            climb(ladder());
        }
        m_best.reached = m_best.difficulty == m_wanted;
        m_best.chunk.statedDifficulty =
            m_best.difficulty == m_chunk.difficulty() ? m_chunk.statedDifficulty : m_best.difficulty;
        return m_stop.stop_requested() ? std::nullopt : std::optional(m_best);
    }

private:
    /// One lane, as it is from this rung on.
    using Rung = std::pair<int, Lane>;

    [[nodiscard]] Lane laneAt(int index, int notches) const {
        return pressed(m_chunk.lanes[index], notches * m_direction, m_chunk.width(),
                       [&](PartIndex at, Field field) {
                           return field == Field::Length || m_locks.contains({index, field, at});
                       });
    }

    [[nodiscard]] bool isWideEnough(const std::optional<Sample>& sample) const {
        return sample && sample->worst().rating.windowMs() >= m_leastWindowMs;
    }

    /// The most notches that the lane takes between two rests. Were it not held to that, the tightest lane
    /// would stop all the others short.
    [[nodiscard]] int reachOf(int index) const {
        Chunk alone{.statedWidth = m_chunk.statedWidth, .lanes = {Lane(), Lane()}};
        int notches = mostPressure;
        for (; notches > 0; --notches) {
            alone.lanes.back() = laneAt(index, notches);
            if (isWideEnough(sampleChunk(alone, m_rules, {.seeds = 8, .hardSeeds = 4}, m_stop))) {
                break;
            }
        }
        return notches;
    }

    [[nodiscard]] std::vector<Rung> ladder() const {
        std::vector<int> reaches(m_chunk.lanes.size());
        forEachInParallel(
            reaches.size(), [&](std::size_t index) { reaches[index] = reachOf(static_cast<int>(index)); },
            m_stop);
        std::vector<Rung> rungs;
        for (int notches = 1; notches <= mostPressure; ++notches) {
            for (int index = 0; index < m_chunk.laneCount(); ++index) {
                if (Lane lane = laneAt(index, notches);
                    notches <= reaches[index] && lane != laneAt(index, notches - 1)) {
                    rungs.emplace_back(index, std::move(lane));
                }
            }
        }
        return rungs;
    }

    /// Where one rung goes too far, or is unfair, its lane stops short of it and the others go on.
    void climb(std::vector<Rung> rungs) {
        constexpr int mostClimbs = 5;
        std::ptrdiff_t below = 0;
        for (int climbs = 0; climbs < mostClimbs && below < std::ssize(rungs); ++climbs) {
            for (std::ptrdiff_t above = std::ssize(rungs) + 1; above - below > 1;) {
                if (m_best.difficulty == m_wanted) {
                    return;
                }
                const std::ptrdiff_t middle = (below + above) / 2;
                (fallsShort(std::span(rungs).first(middle)) ? below : above) = middle;
            }
            const int culprit = below < std::ssize(rungs) ? rungs[below].first : -1;
            rungs.erase(std::remove_if(rungs.begin() + below, rungs.end(),
                                       [&](const Rung& rung) { return rung.first == culprit; }),
                        rungs.end());
        }
    }

    /// Keeps the chunk at the top of these rungs, if it is the nearest yet.
    bool fallsShort(std::span<const Rung> rungs) {
        Chunk chunk = m_chunk;
        for (const auto& [index, lane] : rungs) {
            chunk.lanes[index] = lane;
        }
        std::optional<Sample> sample = sampleChunk(chunk, m_rules, {}, m_stop);
        const std::optional<int> suggested =
            isWideEnough(sample) ? suggestedDifficulty(chunk, m_rules, m_stop) : std::nullopt;
        if (suggested && std::abs(*suggested - m_wanted) < std::abs(m_best.difficulty - m_wanted)) {
            m_best.chunk = std::move(chunk);
            m_best.sample = std::move(*sample);
            m_best.difficulty = *suggested;
        }
        return suggested && (m_wanted - *suggested) * m_direction > 0;
    }

    const Chunk& m_chunk;
    const Rules& m_rules;
    int m_wanted;
    const std::set<LaneField>& m_locks;
    const std::stop_token& m_stop;
    int m_direction = 1;
    std::int64_t m_leastWindowMs = 0;
    DifficultyTuning m_best;
};

} // namespace

std::optional<DifficultyTuning> tuneToDifficulty(const Chunk& chunk, const Rules& rules, int difficulty,
                                                 const std::set<LaneField>& locks,
                                                 const std::stop_token& stop) {
    return faultsOf(chunk).empty() ? DifficultyTuner(chunk, rules, difficulty, locks, stop).run()
                                   : std::nullopt;
}

} // namespace lanesmith
