#include "core/api/game_run.h"

#include "core/api/boundary.h"
#include "core/api/c_values.h"
#include "core/run/ghost.h"

namespace lanesmith::api {
namespace {

constexpr std::size_t eventsKept = 1024;

} // namespace

GameRun::GameRun(SharedPlan plan, std::string id, Seed seed)
    : GameRun(Play(std::move(plan), seed, std::nullopt, Presses::LastWins), std::move(id)) {}

GameRun::GameRun(const Replay& replay) : GameRun(Play(planOf(replay), replay.attempt), replay.id) {}

GameRun::GameRun(Play play, std::string id)
    : m_play(std::move(play)), m_id(std::move(id)), m_events(eventsKept) {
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

std::optional<ls_event> GameRun::nextEvent() {
    return m_unread.empty() ? std::nullopt : std::optional(m_events[m_unread.begin++ % eventsKept]);
}

std::string GameRun::replayText() const {
    return writeReplay(replayOf(run().stream().plan(), m_id, m_play.recorder().attempt()));
}

void GameRun::advanceTo(Moment moment) {
    m_play.advanceTo(moment, [this](const RunEvent& event) { queue(event); });
}

void GameRun::queue(const RunEvent& event) {
    m_unread.begin += m_unread.size() == eventsKept ? 1 : 0;
    m_events[m_unread.end++ % eventsKept] = toC(event, run().player().tick);
}

ls_pose GameRun::poseOf(const Footprint& place, const Track& track, int ending) const {
    return {.row = place.row,
            .x = inTiles(place.x),
            .hop_progress = hopProgress(track, {clock()}, run().plan().rules()),
            .facing = static_cast<int>(place.facing),
            .ending = ending};
}

} // namespace lanesmith::api
