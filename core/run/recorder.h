#pragma once

#include "core/run/run.h"
#include "core/world/attempt.h"

namespace lanesmith {

/// A run that remembers its hops, and where they led.
class Recorder {
public:
    /// Up to this many hops, stepping allocates nothing: over half an hour of hopping without a rest.
    static constexpr std::size_t reservedHops = 16'384;

    Recorder(SharedPlan plan, Seed seed, const std::optional<Start>& start = {});

    /// As `Run::step`.
    std::span<const RunEvent> step(std::optional<Hop> hop = {});
    /// Goes back to just after `tick`, and forgets the hops since. The run is practice from then on.
    void rewindTo(Tick tick);

    [[nodiscard]] const Run& run() const { return m_run; }
    [[nodiscard]] const Route& hops() const { return m_attempt.hops; }
    [[nodiscard]] const Track& track() const { return m_track; }
    /// When each slot was filled or, without slots, each checkpoint collected.
    [[nodiscard]] std::span<const Tick> splits() const { return m_splits; }
    [[nodiscard]] bool isPractice() const { return m_attempt.isPractice(); }
    /// The run so far.
    [[nodiscard]] Attempt attempt() const;

private:
    Run m_run;
    Attempt m_attempt;
    Reserved<Footprint> m_track{reservedHops + limits::maxLives + limits::maxGoals};
    Reserved<Tick> m_splits{reservedHops};
};

[[nodiscard]] Outcome outcomeOf(const Run& run);

/// Plays an attempt's hops on `plan` for as long as the attempt lasted, or until the run is over, and shows
/// `visit` the run after each tick.
Run playAttempt(SharedPlan plan, const Attempt& attempt, const std::function<void(const Run&)>& visit = {});

} // namespace lanesmith
