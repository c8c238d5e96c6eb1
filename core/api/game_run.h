#pragma once

#include "core/api/game_properties.h"
#include "core/api/lanesmith.h"
#include "core/format/pack_file.h"
#include "core/format/property_json.h"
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
    /// What `object` was made from, if that is still there. It lasts until the next call.
    [[nodiscard]] const WorldObject* find(const ls_object& object);
    [[nodiscard]] const GameProperties& properties() const { return *m_properties; }
    /// As they are stated. Nothing if the object has no such holder.
    [[nodiscard]] std::optional<std::string_view> propertiesOf(const ls_object& object, Holder holder);
    [[nodiscard]] std::optional<ls_event> nextEvent();
    [[nodiscard]] std::string replayText() const;

private:
    struct QueuedEvent {
        ls_event event;
        SpawnProperties ofPickup; ///< It has left the world by the time that a game asks.
    };

    GameRun(Play play, std::string id);

    void advanceTo(Moment moment);
    void queue(const RunEvent& event);
    [[nodiscard]] const SpawnProperties* spawnPropertiesOf(const ls_object& object);
    [[nodiscard]] ls_pose poseOf(const Footprint& place, const Track& track, int ending) const;

    Play m_play;
    std::string m_id;
    std::shared_ptr<const GameProperties> m_properties; ///< Events point into it.
    std::vector<QueuedEvent> m_events;                  ///< A ring.
    Span<std::size_t> m_unread;
    Reserved<WorldObject> m_row{1024};
};

} // namespace lanesmith::api

// NOLINTBEGIN(readability-identifier-naming): the C API names these.
struct ls_pack {
    lanesmith::Project project;
    std::uint64_t hash = lanesmith::contentHash(project);
    lanesmith::api::GameProperties properties{project};
    std::string declarations = lanesmith::declarationsText(project.settings.declarations);
};

struct ls_replay : lanesmith::Replay {};

struct ls_run : lanesmith::api::GameRun {
    using GameRun::GameRun;
};
// NOLINTEND(readability-identifier-naming)
