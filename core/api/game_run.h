#pragma once

#include "core/api/lanesmith.h"
#include "core/format/pack_file.h"
#include "core/run/play.h"
#include "core/run/replay.h"

namespace lanesmith::api {

/// A `Play` as the C API shows it: in whole ticks, with poses, and with events that wait to be read.
class GameRun {
public:
    GameRun(SharedPlan plan, std::string id, Seed seed);
    /// Makes the replay's hops by itself.
    explicit GameRun(const Replay& replay);

    void hop(Hop hop);
    void advance(Tick ticks);
    void update(double seconds);
    void setGhost(const Replay* replay);

    [[nodiscard]] const Run& run() const { return m_play.run(); }
    /// Goes on after the run is over.
    [[nodiscard]] Tick clock() const { return m_play.now().tick; }
    [[nodiscard]] ls_pose player() const;
    [[nodiscard]] std::optional<ls_pose> ghost() const;
    /// The objects on one row. They last until the next call.
    [[nodiscard]] std::span<const WorldObject> objectsOn(Row row, Extent across);
    [[nodiscard]] std::optional<ls_event> nextEvent();
    [[nodiscard]] std::string replayText() const;

private:
    GameRun(Play play, std::string id);

    void advanceTo(Moment moment);
    void queue(const RunEvent& event);
    [[nodiscard]] ls_pose poseOf(const Footprint& place, const Track& track, int ending) const;

    Play m_play;
    std::string m_id;
    std::vector<ls_event> m_events; ///< A ring.
    Span<std::size_t> m_unread;
    Reserved<WorldObject> m_row{1024};
};

} // namespace lanesmith::api

// NOLINTBEGIN(readability-identifier-naming): the C API names these.
struct ls_pack {
    lanesmith::Project project;
    std::uint64_t hash = lanesmith::contentHash(project);
};

struct ls_replay : lanesmith::Replay {};

struct ls_run : lanesmith::api::GameRun {
    using GameRun::GameRun;
};
// NOLINTEND(readability-identifier-naming)
