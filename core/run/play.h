#pragma once

#include "core/run/recorder.h"

namespace lanesmith {

/// What becomes of a hop that is asked for while another waits for the cooldown to end.
enum class Presses { Queue, LastWins };

/// The loop of a game: a recorded run against a clock, with hops from a player or from an earlier attempt,
/// and a ghost to race. Frames only say how far to step, so the world is the same at any frame rate.
class Play {
public:
    /// Hears each event while the run is still at its tick.
    using Listener = std::function<void(const RunEvent&)>;

    Play(SharedPlan plan, Seed seed, const std::optional<Start>& start, Presses presses);
    /// Makes the hops of `script`, whatever is pressed, and ends where that did.
    Play(SharedPlan plan, Attempt script);

    /// The hop is made as soon as it may be. With `Presses::LastWins`, this allocates nothing.
    void press(Hop hop);
    [[nodiscard]] bool hasHopWaiting() const { return !m_waiting.empty(); }
    void forgetWaitingHops() { m_waiting.clear(); }

    /// Sets the clock forward, and steps the run as far. It allocates no more than `Recorder::step`.
    void advanceTo(Moment moment, const Listener& listener = {});
    /// As `Recorder::rewindTo`, with the clock.
    void rewindTo(Tick tick);

    void race(std::optional<Ghost> ghost) { m_ghost = std::move(ghost); }
    /// Null if there is none.
    [[nodiscard]] const Ghost* ghost() const { return m_ghost ? &*m_ghost : nullptr; }

    /// It goes on after the run is over, so that the traffic does.
    [[nodiscard]] Moment now() const { return m_now; }
    [[nodiscard]] bool isOver() const;
    [[nodiscard]] bool followsScript() const { return m_script.has_value(); }
    [[nodiscard]] const Recorder& recorder() const { return m_recorder; }
    [[nodiscard]] const Run& run() const { return m_recorder.run(); }
    [[nodiscard]] const Player& player() const { return run().player(); }

private:
    [[nodiscard]] std::optional<Hop> takeHop();

    Recorder m_recorder;
    Moment m_now;
    Presses m_presses;
    Reserved<Hop> m_waiting{1};
    std::optional<Attempt> m_script;
    std::optional<Ghost> m_ghost;
};

} // namespace lanesmith
