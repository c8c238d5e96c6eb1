#include "core/api/game_run.h"

#include "core/api/boundary.h"
#include "core/api/c_values.h"
#include "core/run/ghost.h"

namespace lanesmith::api {
namespace {

constexpr std::size_t eventsKept = 1024;
constexpr double longestFrame = 0.1;

double hopProgress(Tick sinceHop, const Rules& rules) {
    return std::min(inSeconds(sinceHop) / inSeconds(rules.hopCooldown), 1.0);
}

} // namespace

GameRun::GameRun(SharedPlan plan, std::string id, Seed seed, const std::optional<Start>& start)
    : m_recorder(std::move(plan), seed, start), m_id(std::move(id)), m_clock(run().player().tick),
      m_events(eventsKept) {
    queueEvents();
}

GameRun::GameRun(const Replay& replay)
    : GameRun(planOf(replay), replay.id, replay.attempt.seed, replay.attempt.start) {
    m_script = replay.attempt;
}

void GameRun::hop(Hop hop) {
    require(!m_script, "a run that plays a replay makes its own hops");
    m_heldHop = hop;
}

void GameRun::advance(Tick ticks) {
    m_clock += ticks;
    while (run().player().tick < m_clock && !hasEnded()) {
        m_recorder.step(takeDueHop());
        queueEvents();
    }
}

void GameRun::update(double seconds) {
    m_spareTicks += std::min(seconds, longestFrame) * ticksPerSecond;
    const auto whole = static_cast<std::int64_t>(m_spareTicks);
    m_spareTicks -= static_cast<double>(whole);
    advance(Tick(whole));
}

void GameRun::setGhost(const Replay* replay) {
    if (replay == nullptr) {
        m_ghost.reset();
        return;
    }
    require(replay->id == m_id && replay->attempt.seed == run().stream().seed(),
            "the replay is of another scenario or seed than the run");
    Ghost ghost = ghostOf(run().stream().plan(), replay->attempt);
    if (ghost.outcome != replay->attempt.outcome) {
        throw Refusal(LS_BAD_CONTENT, "the pack has changed since the replay was recorded");
    }
    m_ghost = std::move(ghost);
}

ls_pose GameRun::player() const {
    const Player& player = run().player();
    const Rules& rules = run().plan().rules();
    const Route& hops = m_recorder.hops();
    return {.row = player.row,
            .x = inTiles(player.x),
            .hop_progress = hops.empty() ? 1 : hopProgress(m_clock - hops.back().tick, rules),
            .facing = static_cast<int>(player.facing),
            .ending = hasEnded() ? endingCode(outcomeOf(run())) : LS_PLAYING};
}

std::optional<ls_pose> GameRun::ghost() const {
    if (!m_ghost) {
        return std::nullopt;
    }
    const std::size_t index = m_ghost->indexAt(m_clock);
    const Footprint print = m_ghost->at(m_clock);
    const Tick sinceHop = m_clock - m_ghost->footprints[index].tick;
    return ls_pose{.row = print.row,
                   .x = inTiles(print.x),
                   .hop_progress = index == 0 ? 1 : hopProgress(sinceHop, run().plan().rules()),
                   .facing = static_cast<int>(print.facing),
                   .ending = m_clock >= m_ghost->outcome.tick ? endingCode(m_ghost->outcome) : LS_PLAYING};
}

std::span<const WorldObject> GameRun::objectsOn(Row row, Extent across) {
    m_row.clear();
    run().collect({row, row + 1}, across, m_clock, m_row);
    return m_row;
}

std::optional<ls_event> GameRun::nextEvent() {
    return m_unread.empty() ? std::nullopt : std::optional(m_events[m_unread.begin++ % eventsKept]);
}

std::string GameRun::replayText() const {
    return writeReplay(replayOf(run().stream().plan(), m_id, m_recorder.attempt()));
}

bool GameRun::hasEnded() const {
    return run().isOver() || (m_script && run().player().tick >= m_script->outcome.tick);
}

std::optional<Hop> GameRun::takeDueHop() {
    if (!m_script) {
        return run().player().mayHopNextTick() ? std::exchange(m_heldHop, std::nullopt) : std::nullopt;
    }
    const Tick tick = run().player().tick + oneTick;
    const auto due = std::ranges::lower_bound(m_script->hops, tick, {}, &TimedHop::tick);
    return due != m_script->hops.end() && due->tick == tick ? std::optional(due->hop) : std::nullopt;
}

void GameRun::queueEvents() {
    for (const RunEvent& event : run().events()) {
        m_unread.begin += m_unread.size() == eventsKept ? 1 : 0;
        m_events[m_unread.end++ % eventsKept] = toC(event, run().player().tick);
    }
}

} // namespace lanesmith::api
