#pragma once

#include "core/run/goal.h"
#include "core/run/run_event.h"
#include "core/run/stream.h"
#include "core/run/trips.h"
#include "core/run/view.h"
#include "core/world/intervention.h"

#include <functional>

namespace lanesmith {

struct MissedCheckpoint {
    Row rowsBack = 0;
    bool lost = false; ///< The scroll line has passed it, so the course cannot be finished.

    bool operator==(const MissedCheckpoint&) const = default;
};

/// A player in a stream of chunks. It is a value: a copy is a snapshot to rewind to, and a new `Run` a
/// restart. Only making or copying one allocates.
class Run {
public:
    /// Without a `start`, the player waits before the first chunk, at tick 0.
    Run(SharedPlan plan, Seed seed, const std::optional<Start>& start = {});

    /// Plays the next tick, and gives its events. A run that is over stays as it ended.
    std::span<const RunEvent> step(std::optional<Hop> hop = {});
    /// Steps through `last`, or until the run is over, with the hops of `route` that are still to come.
    /// `visit` is shown the run after each tick.
    void playUntil(Tick last, const Route& route, const std::function<void(const Run&)>& visit = {});

    /// False, and changes nothing, if it cannot be made now. Its amount must be within the limits.
    bool intervene(const Intervention& intervention);

    /// Those of the last tick or intervention; before the first, the placing of the opening chunks.
    [[nodiscard]] std::span<const RunEvent> events() const { return m_events; }

    [[nodiscard]] const RunPlan& plan() const { return *m_stream.plan(); }
    [[nodiscard]] const Stream& stream() const { return m_stream; }
    [[nodiscard]] const Terrain& terrain() const { return m_stream.terrain(); }
    [[nodiscard]] const Player& player() const { return m_player; }
    [[nodiscard]] LogicalView view() const;

    [[nodiscard]] Row score() const { return rowsGained() + m_addedScore; }
    [[nodiscard]] std::int64_t coins() const { return m_coins; }
    [[nodiscard]] int checkpoints() const { return m_checkpoints; }
    /// How many a finite course has; 0 in an endless run.
    [[nodiscard]] int checkpointCount() const { return m_checkpointCount; }
    /// The first that the player has passed by, and still needs.
    [[nodiscard]] std::optional<MissedCheckpoint> missedCheckpoint() const;
    [[nodiscard]] std::optional<Row> finishRow() const { return m_goal.finishRow; }
    /// Whether every slot of a level is filled, or every checkpoint of another course collected. If there are
    /// none, whether its last row is passed.
    [[nodiscard]] bool isFinished() const { return m_finished; }
    /// The thing that struck the player or sank under them. Empty if there was none, or it has no name.
    [[nodiscard]] std::string_view killer() const {
        return m_player.killer ? m_stream.thingAt(m_player.row, *m_player.killer) : std::string_view();
    }
    /// What ended the run, if a death did.
    [[nodiscard]] std::optional<Death> death() const {
        return m_trips && m_trips->lives() > 0 ? std::nullopt : m_player.death;
    }
    [[nodiscard]] bool isOver() const { return m_finished || m_ended || death(); }
    /// For how many more ticks nothing kills but a level's clock.
    [[nodiscard]] Tick shieldLeft() const { return std::max(m_shieldEnd - m_player.tick - oneTick, Tick(0)); }
    /// Nothing unless it is of a level.
    [[nodiscard]] const std::optional<Trips>& trips() const { return m_trips; }
    [[nodiscard]] bool isBetweenTrips() const { return m_trips && m_trips->endedAt() && !isOver(); }

    /// Appends all that is on `rows` and overlaps `across` at `tick`, less the pickups that were collected.
    /// The tick is the caller's, so that traffic can be drawn moving on after the run is over.
    void collect(RowSpan rows, Extent across, Tick tick, std::vector<WorldObject>& objects) const;

    /// The same on every platform for the same plan, seed, start, hops and interventions.
    [[nodiscard]] std::uint64_t stateHash() const;

private:
    struct Taken {
        std::uint64_t id;
        Row row;
        std::optional<Tick> gone; ///< When its log is far out of sight.
    };

    [[nodiscard]] Row rowsGained() const { return std::max(m_player.score(), m_earlierScore); }
    [[nodiscard]] std::optional<HopRefusal> ownRefusalOf(Hop hop) const;
    void move(std::optional<Hop> hop);
    void land();
    void checkFinish();
    void die();
    void waitForNextTrip();
    void beginNextTrip();
    [[nodiscard]] Row firstRowKept() const;
    void follow();
    void followAfar();
    void retireOldest();
    void pickUp();
    void take(const WorldObject& pickup);
    [[nodiscard]] bool isTaken(const WorldObject& object) const;
    RunEvent& report(RunEvent::Kind kind);
    void report(RunEvent::Kind kind, const PlacedChunk& placed);
    void reportDeath(RunEvent::Kind kind);

    // These are in run_interventions.cpp.
    bool make(const Intervention& intervention);
    void revive(Tick tick);
    bool moveTo(Row row, int column);
    bool collectAfar(const Intervention& intervention);
    void applyShield();

    Stream m_stream;
    Player m_player;
    Tick m_firstTick;
    Goal m_goal; ///< Less the checkpoints that are collected.
    int m_checkpointCount;
    std::optional<Trips> m_trips;
    Row m_earlierScore = 0; ///< The best of the trips before this one.
    RowSpan m_viewRows;
    Distance m_viewChange;
    Tick m_nextCue;

    std::int64_t m_coins = 0;
    int m_checkpoints = 0;
    bool m_finished = false;
    Dice m_takenHash{0};
    Row m_spentBefore = 0; ///< Rows that were once retired come back without their pickups.

    std::optional<Dice> m_interventionHash;
    int m_relocations = 0;
    Start m_safeTile;             ///< The last that the player stood on.
    Tick m_shieldEnd = -eternity; ///< The first tick without it.
    Tick m_lastShielded = -eternity;
    std::int64_t m_addedScore = 0;
    bool m_ended = false;

    Reserved<Taken> m_taken{256};
    Reserved<RunEvent> m_events{0};
    Reserved<WorldObject> m_underfoot{16};
};

} // namespace lanesmith
