#pragma once

#include "app/playfield/track.h"
#include "core/run/recorder.h"

#include <deque>
#include <functional>
#include <map>

namespace lanesmith {

/// What it takes to start a run, and to start it again.
struct RunSetup {
    SharedPlan plan;
    std::string id; ///< Of the scenario, or of the chunk if it is played alone.
    Seed seed = 0;
    std::optional<Start> start;
    std::optional<Attempt> watched; ///< Its hops are played, and the keyboard's are not.
    std::string note;               ///< Of the replay that is watched.
};

/// A recorded run against the wall clock. Frames only say how far to step, so the world is the same at any
/// frame rate.
class LiveRun {
public:
    explicit LiveRun(RunSetup setup);

    /// A hop that comes during the cooldown waits its turn.
    void press(Hop hop) { m_waiting.push_back(hop); }
    [[nodiscard]] bool hasHopWaiting() const { return !m_waiting.empty(); }
    void forgetWaitingHops() { m_waiting.clear(); }

    /// Time goes on after the run is over, so that the traffic does.
    void advance(double seconds, const std::function<void(const RunEvent&)>& onEvent);
    void rewindTo(Tick tick);

    [[nodiscard]] const RunSetup& setup() const { return m_setup; }
    [[nodiscard]] const Recorder& recorder() const { return m_recorder; }
    [[nodiscard]] const Run& run() const { return m_recorder.run(); }
    [[nodiscard]] const Player& player() const { return run().player(); }
    [[nodiscard]] bool isOver() const;
    [[nodiscard]] Moment now() const { return m_now; }
    [[nodiscard]] const Track& track() const { return m_track; }
    /// The run's own world ends just beyond its logical view. This one reaches as far as any window shows.
    [[nodiscard]] const Stream& world() const { return m_world; }
    [[nodiscard]] const std::map<std::uint64_t, Tick>& pickedUp() const { return m_pickedUp; }
    /// When each checkpoint was collected.
    [[nodiscard]] std::span<const Tick> splits() const { return m_splits; }
    /// A chunk alone is timed from the first hop, and a scenario from its start, as its ghost is.
    [[nodiscard]] Tick time() const;

private:
    [[nodiscard]] std::optional<Hop> takeHop();
    [[nodiscard]] RowSpan rowsInReach() const;

    RunSetup m_setup;
    Recorder m_recorder;
    Moment m_now;
    Track m_track;
    Stream m_world;
    std::map<std::uint64_t, Tick> m_pickedUp;
    std::deque<Hop> m_waiting;
    std::vector<Tick> m_splits;
};

/// Adds the tick that `run` has just played to its track, and to the ticks of its pickups by id.
void followRun(const Run& run, Track& track, std::map<std::uint64_t, Tick>& pickedUp);

} // namespace lanesmith
