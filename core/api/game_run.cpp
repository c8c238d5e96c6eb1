#include "core/api/game_run.h"

#include "core/api/boundary.h"
#include "core/api/c_values.h"
#include "core/run/ghost.h"
#include "core/run/replay.h"

namespace lanesmith::api {
namespace {

constexpr const char* followsReplay = "a run that plays a replay makes its own hops and interventions";

Play resumed(SharedPlan plan, const SavedRun& saved) {
    Play play(std::move(plan), saved.attempt);
    play.advanceTo({saved.attempt.outcome.tick});
    if (const Outcome actual = outcomeOf(play.run()); actual != saved.attempt.outcome) {
        throw Refusal(LS_BAD_CONTENT, "the pack has changed since the run was saved: " +
                                          differenceOf(saved.attempt.outcome, actual));
    }
    play.dropScript();
    if (play.isOver()) {
        play.advanceTo({saved.clock});
    }
    if (saved.heldHop) {
        play.press(*saved.heldHop);
    }
    return play;
}

} // namespace

GameRun::GameRun(SharedPlan plan, std::string id, Seed seed)
    : GameRun(Play(std::move(plan), seed, std::nullopt, Presses::LastWins), std::move(id), {}) {}

GameRun::GameRun(const Replay& replay)
    : GameRun(Play(planOf(replay), replay.attempt), replay.id, replay.note) {}

GameRun::GameRun(SharedPlan plan, const SavedRun& saved)
    : GameRun(resumed(std::move(plan), saved), saved.id, saved.note) {}

GameRun::GameRun(Play play, std::string id, std::string note)
    : m_play(std::move(play)), m_origin(std::make_shared<const Origin>(
                                   Origin{std::move(id), std::move(note), GameProperties(run().plan())})) {
    for (const PlacedChunk& placed : run().stream().chunks()) {
        queue({.kind = RunEvent::Kind::ChunkPlaced,
               .tick = clock(),
               .row = placed.rows.begin,
               .chunk = placed});
    }
}

void GameRun::restore(const GameRun& snapshot) {
    require(snapshot.m_origin == m_origin, "the snapshot is no clone of this run");
    m_play = snapshot.m_play;
    m_events.rollBackTo({clock(), m_play.recorder().interventions().size()});
}

void GameRun::rewindTo(Tick tick) {
    require(!m_play.followsScript(), followsReplay);
    require(tick >= -oneTick && tick <= run().player().tick, "the run has not played this tick");
    m_play.rewindTo(tick);
    m_events.dropAfter({clock(), m_play.recorder().interventions().size()});
}

void GameRun::hop(Hop hop) {
    require(!m_play.followsScript(), followsReplay);
    m_play.press(hop);
}

void GameRun::step(std::optional<Hop> hop) {
    require(!hop || !m_play.followsScript(), followsReplay);
    m_play.followsScript() ? advance(oneTick) : m_play.step(hop, listener());
}

void GameRun::advance(Tick ticks) {
    m_play.advanceTo({clock() + ticks, m_play.now().fraction}, listener());
}

void GameRun::update(double seconds) {
    m_play.advanceTo(m_play.now().after(std::min(seconds, longestFrame)), listener());
}

bool GameRun::intervene(const Intervention& intervention) {
    require(!m_play.followsScript(), followsReplay);
    return m_play.intervene(intervention, listener());
}

void GameRun::setGhost(const Replay* replay) {
    if (replay == nullptr) {
        m_play.race(std::nullopt);
        return;
    }
    require(replay->id == m_origin->id && replay->attempt.seed == run().stream().seed(),
            "the replay is of another scenario or seed than the run");
    require(replay->attempt.start == m_play.recorder().start(), "the replay does not begin as the run does");
    Ghost ghost = ghostOf(run().stream().plan(), replay->attempt);
    if (ghost.outcome != replay->attempt.outcome) {
        throw Refusal(LS_BAD_CONTENT, "the pack has changed since the replay was recorded");
    }
    m_play.race(std::move(ghost));
}

std::string GameRun::replayText() const {
    return writeReplay(
        replayOf(run().stream().plan(), m_origin->id, m_play.recorder().attempt(), m_origin->note));
}

std::string GameRun::savedText() const {
    require(!run().plan().alone, "a run of one chunk alone has no pack to be resumed on");
    return writeSavedRun(
        {{m_origin->id, false, m_play.recorder().attempt(), m_origin->note},
         clock(),
         m_play.hasHopWaiting() ? std::optional(m_play.waitingHops().front()) : std::nullopt});
}

void GameRun::queue(const RunEvent& event) {
    // The trains that pass after a death must not push out the death.
    if (m_events.isFull() && run().isOver() && event.tick > run().player().tick) {
        return;
    }
    const WorldObject* cause = nullptr;
    if (event.death && event.part) {
        const Tick delay = std::max(event.margin - oneTick, Tick(0));
        const Distance x = event.x + run().terrain()[event.row].drift * delay.count();
        cause = sceneAt(event.tick + delay).find(event.row, *event.part, x);
    }
    m_events.push({toC(event, m_origin->properties),
                   detailOf(event, cause),
                   event.pickup.properties,
                   {event.tick, m_play.recorder().interventions().size()}});
}

} // namespace lanesmith::api
