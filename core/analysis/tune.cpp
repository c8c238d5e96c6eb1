#include "core/analysis/tune.h"

#include "core/analysis/parallel.h"
#include "core/world/faults.h"

#include <numeric>

namespace lanesmith {
namespace {

/// First turns one knob after another until no sampled crossing is too tight. Then it bisects on a knob
/// until the worst of them is only just wide enough.
class Tuner {
public:
    Tuner(const Chunk& chunk, const Rules& rules, const TuneRequest& request, const std::stop_token& stop)
        : m_rules(rules), m_seed(request.seed), m_stop(stop), m_target(slackForWindow(request.windowMs)),
          m_knobs(knobsOf(chunk, request.locks)), m_best{chunk} {}

    std::optional<Tuning> run() {
        if (!adopt(m_best.chunk)) {
            return std::nullopt;
        }
        m_best.worstBefore = m_best.sample.worst().rating;
        for (int round = 0; round < mostRounds && worstSlack() < m_target && loosen(); ++round) {
        }
        for (int round = 0; round < mostRounds && worstSlack() > m_target + nearEnough && tighten();
             ++round) {
        }
        m_best.reached = m_target <= worstSlack() && worstSlack() <= m_target + nearEnough;
        return m_stop.stop_requested() ? std::nullopt : std::optional(m_best);
    }

private:
    static constexpr int mostRounds = 24;
    static constexpr Tick nearEnough{2};
    static constexpr std::int64_t unturned = 1000;

    struct Candidate {
        Tick miss = maxSlack * 1'000'000;
        std::int64_t effort = 0; ///< How much it changes.
        std::size_t order = 0;   ///< Breaks ties alike on every platform.
        std::optional<Chunk> chunk;

        bool operator<(const Candidate& other) const {
            return std::tie(miss, effort, order) < std::tie(other.miss, other.effort, other.order);
        }
    };

    /// What cannot be crossed counts as well below no slack at all.
    static Tick slackIn(const Rating& rating) { return rating.crossable() ? rating.trueSlack : -maxSlack; }

    static std::int64_t effortOf(const Knob& knob, std::int64_t turn) {
        return std::ssize(knob.places) * (knob.shiftsPhase() ? 100 : std::abs(turn - unturned));
    }

    [[nodiscard]] Tick worstSlack() const { return slackIn(m_best.sample.worst().rating); }

    [[nodiscard]] Tick shortfallOf(std::span<const Trial> trials) const {
        return std::accumulate(trials.begin(), trials.end(), Tick(0), [&](Tick sum, const Trial& trial) {
            return sum + std::max(m_target - slackIn(trial.rating), Tick(0));
        });
    }

    /// Takes the first chunk, and after that any that falls short by less, or not at all.
    bool adopt(const Chunk& chunk) {
        std::optional<Sample> sample = sampleChunk(chunk, m_rules, {}, m_stop);
        if (!sample ||
            (!m_best.sample.trials.empty() &&
             shortfallOf(sample->trials) >= std::max(shortfallOf(m_best.sample.trials), oneTick))) {
            return false;
        }
        m_best.chunk = chunk;
        m_best.sample = std::move(*sample);
        return true;
    }

    /// Tries every knob on the worst few crossings, and only the most promising on the whole sample.
    bool loosen() {
        constexpr std::array<std::int64_t, 8> turns{625, 750, 875, 1125, 1250, 1500, 2000, 3000};
        constexpr std::size_t screened = 10;
        constexpr std::size_t finalists = 12;
        std::vector<Candidate> candidates(m_knobs.size() * turns.size());
        const auto screen = [&](std::size_t index) {
            const Knob& knob = m_knobs[index / turns.size()];
            const std::size_t notch = index % turns.size();
            const std::int64_t turn = knob.shiftsPhase()
                                          ? unturned * static_cast<std::int64_t>(notch) / std::ssize(turns)
                                          : turns[notch];
            if (std::optional<Chunk> chunk = turned(m_best.chunk, knob, turn, m_seed);
                chunk && chunk != m_best.chunk) {
                std::vector<Trial> trials(m_best.sample.trials.begin(),
                                          m_best.sample.trials.begin() + screened);
                for (Trial& trial : trials) {
                    trial.rating = rate(rollChunk(*chunk, trial.seed), m_rules, trial.entry, m_stop);
                }
                candidates[index] = {shortfallOf(trials), effortOf(knob, turn), index, std::move(chunk)};
            }
        };
        forEachInParallel(candidates.size(), screen, m_stop);
        std::sort(candidates.begin(), candidates.end());
        candidates.resize(std::min(candidates.size(), finalists));
        return std::ranges::any_of(candidates,
                                   [&](const Candidate& one) { return one.chunk && adopt(*one.chunk); });
    }

    /// Whether every crossing of the chunk's sample has `slack`.
    [[nodiscard]] bool hasSlack(const Chunk& chunk, Tick slack) const {
        const std::vector<Trial> trials = trialsOf(chunk, m_rules, {}, m_stop);
        Terrain terrain;
        for (const Trial& trial : trials) {
            if (&trial == &trials.front() || trial.seed != (&trial - 1)->seed) {
                terrain = rollChunk(chunk, trial.seed);
            }
            if (trueFairnessOf(terrain, m_rules, trial.entry, slack, m_stop) != Fairness::Comfortable) {
                return false;
            }
        }
        return true;
    }

    /// The furthest toward `end` that the knob goes with the target still met.
    [[nodiscard]] Candidate tightenedBy(const Knob& knob, std::int64_t end) const {
        Candidate best;
        std::int64_t good = unturned;
        for (std::int64_t turn = end; turn != good; turn = good + (end - good) / 2) {
            if (std::optional<Chunk> chunk = turned(m_best.chunk, knob, turn, m_seed);
                chunk && hasSlack(*chunk, m_target)) {
                good = turn;
                best.chunk = std::move(chunk);
            } else {
                end = turn;
            }
        }
        if (const auto sample = best.chunk ? sampleChunk(*best.chunk, m_rules, {}, m_stop) : std::nullopt) {
            best.miss = sample->worst().rating.trueSlack - m_target;
        }
        return best;
    }

    bool tighten() {
        Candidate best{.miss = worstSlack() - m_target};
        // A shorter interval is the plainest way to a tighter lane, so the others are seldom needed.
        for (const Field field : {Field::Interval, Field::Gap, Field::Period, Field::Speed, Field::PulseOn,
                                  Field::PulsePeriod, Field::Offset, Field::Counter, Field::PulseOffset}) {
            for (const Knob& knob : m_knobs) {
                for (const std::int64_t end : {100, 3000}) {
                    const bool loosens =
                        end > unturned && field != Field::Speed && !isOfPulse(field) && !knob.shiftsPhase();
                    if (knob.field() == field && !loosens && best.miss > nearEnough &&
                        !m_stop.stop_requested()) {
                        best = std::min(best, tightenedBy(knob, end));
                    }
                }
            }
        }
        return best.chunk && adopt(*best.chunk);
    }

    const Rules& m_rules;
    Seed m_seed;
    const std::stop_token& m_stop;
    Tick m_target;
    std::vector<Knob> m_knobs;
    Tuning m_best;
};

} // namespace

std::optional<Tuning> tune(const Chunk& chunk, const Rules& rules, const TuneRequest& request,
                           const std::stop_token& stop) {
    return faultsOf(chunk).empty() ? Tuner(chunk, rules, request, stop).run() : std::nullopt;
}

} // namespace lanesmith
