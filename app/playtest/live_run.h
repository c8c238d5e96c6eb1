#pragma once

#include "app/playfield/figure.h"
#include "core/run/play.h"

#include <map>

namespace lanesmith {

/// When each pickup was collected, by id.
using PickedUp = std::map<std::uint64_t, Tick>;

/// What it takes to start a run, and to start it again.
struct RunSetup {
    SharedPlan plan;
    std::string id; ///< Of the scenario, or of the chunk if it is played alone.
    Seed seed = 0;
    std::optional<Start> start;
    std::optional<Attempt> watched; ///< Its hops are played, and the keyboard's are not.
    std::string note;               ///< Of the replay that is watched.
};

/// A `Play` with what a window needs to draw it. Every key that is pressed is used.
class LiveRun : private Play {
public:
    explicit LiveRun(RunSetup setup);

    using Play::forgetWaitingHops, Play::hasHopWaiting, Play::press;
    using Play::ghost, Play::race;
    using Play::isOver, Play::now, Play::player, Play::recorder, Play::run;

    void advance(double seconds, const Listener& listener);
    void rewind(Tick to);

    [[nodiscard]] const RunSetup& setup() const { return m_setup; }
    /// The run's own world ends just beyond its logical view. This one reaches as far as any window shows.
    [[nodiscard]] const Stream& world() const { return m_world; }
    [[nodiscard]] const PickedUp& pickedUp() const { return m_pickedUp; }
    [[nodiscard]] Figure figure() const;
    [[nodiscard]] std::optional<Figure> ghostFigure() const;
    /// One in each slot that an earlier trip has filled.
    [[nodiscard]] std::vector<Figure> figuresAtHome() const;
    /// A chunk alone is timed from the first hop, and a scenario from its start, as its ghost is.
    [[nodiscard]] Tick time() const;

private:
    [[nodiscard]] RowSpan rowsInReach() const;

    RunSetup m_setup;
    Stream m_world;
    PickedUp m_pickedUp;
};

/// Adds what `event` collected, if anything.
void notePickup(const RunEvent& event, PickedUp& pickedUp);

} // namespace lanesmith
