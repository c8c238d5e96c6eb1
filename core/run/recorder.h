#pragma once

#include "core/run/run.h"
#include "core/world/attempt.h"

#include <utility>

namespace lanesmith {

/// A run that remembers its hops.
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
    [[nodiscard]] bool isPractice() const { return m_attempt.isPractice(); }
    /// The run so far.
    [[nodiscard]] Attempt attempt() const;

private:
    Run m_run;
    Attempt m_attempt;
};

[[nodiscard]] Outcome outcomeOf(const Run& run);

/// Plays an attempt's hops on `plan` for as long as the attempt lasted, or until the run is over, and shows
/// `visit` the run after each tick.
template <typename Visit>
Run playAttempt(SharedPlan plan, const Attempt& attempt, Visit&& visit) {
    Run run(std::move(plan), attempt.seed, attempt.start);
    for (auto next = attempt.hops.begin(); run.player().tick < attempt.outcome.tick && !run.isOver();) {
        const bool due = next != attempt.hops.end() && next->tick <= run.player().tick + oneTick;
        run.step(due ? std::optional((next++)->hop) : std::nullopt);
        visit(std::as_const(run));
    }
    return run;
}

} // namespace lanesmith
