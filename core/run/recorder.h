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
    /// As `Run::intervene`, for as many as a replay can hold.
    bool intervene(const Intervention& intervention);
    /// Goes back to just after `tick`, and forgets all since. The run is practice from then on.
    void rewindTo(Tick tick);
    void markAsRewound() { m_rewound = true; }

    [[nodiscard]] const Run& run() const { return m_run; }
    [[nodiscard]] const Route& hops() const { return m_hops; }
    [[nodiscard]] std::span<const Intervention> interventions() const { return m_interventions; }
    [[nodiscard]] const std::optional<Start>& start() const { return m_start; }
    [[nodiscard]] bool wasRewound() const { return m_rewound; }
    [[nodiscard]] const Track& track() const { return m_track; }
    /// When each slot was filled or, without slots, each checkpoint collected.
    [[nodiscard]] std::span<const Tick> splits() const { return m_splits; }
    [[nodiscard]] bool isPractice() const { return m_rewound || m_start; }
    /// The run so far.
    [[nodiscard]] Attempt attempt() const;

private:
    void record(const RunEvent& event);

    Run m_run;
    std::optional<Start> m_start;
    bool m_rewound = false;
    Reserved<TimedHop> m_hops{reservedHops};
    Reserved<Intervention> m_interventions{1024};
    Reserved<Footprint> m_track{reservedHops + limits::maxLives + limits::maxGoals};
    Reserved<Tick> m_splits{reservedHops};
};

[[nodiscard]] Outcome outcomeOf(const Run& run);

/// Plays an attempt on `plan` for as long as it lasted, until the run is over, or until an intervention
/// cannot be made. `visit` is shown the run after each tick and each intervention.
Run playAttempt(SharedPlan plan, const Attempt& attempt, const std::function<void(const Run&)>& visit = {});
/// The same on a run that has been made for the attempt, and not yet stepped.
void playOn(Run& run, const Attempt& attempt, const std::function<void(const Run&)>& visit = {});

} // namespace lanesmith
