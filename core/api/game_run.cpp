#include "core/api/game_run.h"

#include "core/api/boundary.h"
#include "core/api/c_values.h"
#include "core/model/holders.h"
#include "core/run/ghost.h"

namespace lanesmith::api {
namespace {

constexpr std::size_t eventsKept = 1024;

} // namespace

GameRun::GameRun(SharedPlan plan, std::string id, Seed seed)
    : GameRun(Play(std::move(plan), seed, std::nullopt, Presses::LastWins), std::move(id)) {}

GameRun::GameRun(const Replay& replay) : GameRun(Play(planOf(replay), replay.attempt), replay.id) {}

GameRun::GameRun(Play play, std::string id)
    : m_play(std::move(play)), m_id(std::move(id)),
      m_properties(std::make_shared<const GameProperties>(run().plan())), m_events(eventsKept) {
    for (const RunEvent& event : run().events()) {
        queue(event);
    }
}

void GameRun::hop(Hop hop) {
    require(!m_play.followsScript(), "a run that plays a replay makes its own hops");
    m_play.press(hop);
}

void GameRun::advance(Tick ticks) {
    advanceTo({clock() + ticks, m_play.now().fraction});
}

void GameRun::update(double seconds) {
    advanceTo(m_play.now().after(std::min(seconds, longestFrame)));
}

void GameRun::setGhost(const Replay* replay) {
    if (replay == nullptr) {
        m_play.race(std::nullopt);
        return;
    }
    require(replay->id == m_id && replay->attempt.seed == run().stream().seed(),
            "the replay is of another scenario or seed than the run");
    Ghost ghost = ghostOf(run().stream().plan(), replay->attempt);
    if (ghost.outcome != replay->attempt.outcome) {
        throw Refusal(LS_BAD_CONTENT, "the pack has changed since the replay was recorded");
    }
    m_play.race(std::move(ghost));
}

ls_pose GameRun::player() const {
    return poseOf(footprintOf(run().player(), run().terrain()), m_play.recorder().track(),
                  m_play.isOver() ? endingCode(run()) : LS_PLAYING);
}

std::optional<ls_pose> GameRun::ghost() const {
    const Ghost* ghost = m_play.ghost();
    if (ghost == nullptr) {
        return std::nullopt;
    }
    return poseOf(ghost->at(clock()), ghost->footprints,
                  clock() >= ghost->outcome.tick ? endingCode(ghost->outcome) : LS_PLAYING);
}

std::span<const WorldObject> GameRun::objectsOn(Row row, Extent across) {
    m_row.clear();
    run().collect({row, row + 1}, across, clock(), m_row);
    return m_row;
}

const WorldObject* GameRun::find(const ls_object& object) {
    if (!run().terrain().rows().contains(object.row)) {
        return nullptr;
    }
    // Its middle can be far out of any view, but some part of it was within one.
    const Distance x = edgeOfView(std::clamp(object.x, -1000.0, 1000.0));
    const std::span near = objectsOn(object.row, {x - oneTile, x + oneTile});
    const auto found = std::ranges::find(near, object.id, &WorldObject::id);
    return found == near.end() ? nullptr : &*found;
}

const SpawnProperties* GameRun::spawnPropertiesOf(const ls_object& object) {
    if (const WorldObject* found = find(object)) {
        return &found->properties;
    }
    const auto told = std::ranges::find_if(m_events, [&](const QueuedEvent& each) {
        return each.event.pickup.id == object.id && each.event.pickup.kind == object.kind;
    });
    return told == m_events.end() ? nullptr : &told->ofPickup;
}

std::optional<std::string_view> GameRun::propertiesOf(const ls_object& object, Holder holder) {
    const bool pickup = object.kind == LS_COIN || object.kind == LS_CHECKPOINT || object.kind == LS_BONUS;
    if (pickup || object.kind == LS_PROP || object.kind == LS_SCENERY) {
        const SpawnProperties* spawn = object.kind == LS_SCENERY ? nullptr : spawnPropertiesOf(object);
        if (spawn != nullptr && holder == (pickup ? Holder::Item : Holder::Prop)) {
            return spawn->own;
        }
        return spawn != nullptr && holder == Holder::Spawn ? spawn->point : std::nullopt;
    }
    // By its name alone, so that the thing of a death or a notice has them too.
    if (const std::string_view name = &given(object.name, "the object's name");
        holder == Holder::Thing && !name.empty()) {
        const Thing* thing = findById(run().plan().settings.catalogue.things, name);
        return thing == nullptr ? std::string_view() : propertiesIn(thing->extras);
    }
    const WorldObject* found = find(object);
    if (found == nullptr) {
        return std::nullopt;
    }
    const PartIndex at = holder == Holder::Layer ? PartIndex{found->part.layer} : found->part;
    if (holderOf(at) != holder) {
        return std::nullopt;
    }
    return propertiesIn(run().stream().chunkAt(object.row)->laneAt(object.row).part(at).extras);
}

std::optional<ls_event> GameRun::nextEvent() {
    return m_unread.empty() ? std::nullopt : std::optional(m_events[m_unread.begin++ % eventsKept].event);
}

std::string GameRun::replayText() const {
    return writeReplay(replayOf(run().stream().plan(), m_id, m_play.recorder().attempt()));
}

void GameRun::advanceTo(Moment moment) {
    m_play.advanceTo(moment, [this](const RunEvent& event) { queue(event); });
}

void GameRun::queue(const RunEvent& event) {
    m_unread.begin += m_unread.size() == eventsKept ? 1 : 0;
    m_events[m_unread.end++ % eventsKept] = {toC(event, run().player().tick, properties()),
                                             event.pickup.properties};
}

ls_pose GameRun::poseOf(const Footprint& place, const Track& track, int ending) const {
    return {.row = place.row,
            .x = inTiles(place.x),
            .hop_progress = hopProgress(track, {clock()}, run().plan().rules()),
            .facing = static_cast<int>(place.facing),
            .ending = ending};
}

} // namespace lanesmith::api
