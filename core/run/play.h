#pragma once

#include "core/run/recorder.h"

namespace lanesmith {

/// What becomes of a hop that is asked for while another waits for the cooldown to end.
enum class Presses { Queue, LastWins };

/// Events that only some games have a use for.
struct FinerEvents {
    bool landings = false;
    bool nearMisses = false;
};

/// The loop of a game: a recorded run against a clock, with hops from a player or from an earlier attempt,
/// and a ghost to race. Frames only say how far to step, so the world is the same at any frame rate.
class Play {
public:
    /// Hears each event while the run is still at its tick, or just before it for a landing.
    using Listener = std::function<void(const RunEvent&)>;

    Play(SharedPlan plan, Seed seed, const std::optional<Start>& start, Presses presses);
    /// Makes the hops and interventions of `script`, whatever is pressed, and ends where that did.
    Play(SharedPlan plan, Attempt script);

    /// The hop is made as soon as it may be. With `Presses::LastWins`, this allocates nothing.
    void press(Hop hop);
    [[nodiscard]] std::span<const Hop> waitingHops() const { return m_waiting; }
    [[nodiscard]] bool hasHopWaiting() const { return !m_waiting.empty(); }
    void forgetWaitingHops() { m_waiting.clear(); }
    /// From here on, the hops are the player's.
    void dropScript();
    void listenFor(FinerEvents events) { m_finerEvents = events; }

    /// Sets the clock forward, and steps the run as far. It allocates no more than `Recorder::step`.
    void advanceTo(Moment moment, const Listener& listener = {});
    /// One tick with this very hop, which is refused if it comes too soon. There must be no script.
    void step(std::optional<Hop> hop, const Listener& listener = {});
    /// As `Recorder::intervene`, at the clock's tick.
    bool intervene(Intervention intervention, const Listener& listener = {});
    /// As `Recorder::rewindTo`, with the clock.
    void rewindTo(Tick tick);

    void race(std::optional<Ghost> ghost);
    /// Null if there is none.
    [[nodiscard]] const Ghost* ghost() const { return m_ghost.get(); }

    /// It goes on after the run is over, so that the traffic does.
    [[nodiscard]] Moment now() const { return m_now; }
    /// Not after a death that the script goes on from.
    [[nodiscard]] bool isOver() const;
    [[nodiscard]] bool followsScript() const { return m_script != nullptr; }
    [[nodiscard]] const Recorder& recorder() const { return m_recorder; }
    [[nodiscard]] const Run& run() const { return m_recorder.run(); }
    [[nodiscard]] const Player& player() const { return run().player(); }

private:
    [[nodiscard]] bool canStep() const { return !run().isOver() && player().tick < m_lastTick; }
    [[nodiscard]] const Intervention* nextInScript() const;
    [[nodiscard]] std::optional<Hop> takeHop();
    void stepTo(Moment moment, const Listener& listener);
    void stepOnce(std::optional<Hop> hop, const Listener& listener);
    void tellCuesFrom(Tick first, const Listener& listener);

    Recorder m_recorder;
    Moment m_now;
    Presses m_presses;
    FinerEvents m_finerEvents;
    Reserved<Hop> m_waiting{1};
    Reserved<RunEvent> m_cues;
    // Shared, so that a copy is quick.
    std::shared_ptr<const Attempt> m_script;
    std::shared_ptr<const Ghost> m_ghost;
    Tick m_lastTick = eternity; ///< Of the script: its end, or where it asked for what could not be done.
};

} // namespace lanesmith
