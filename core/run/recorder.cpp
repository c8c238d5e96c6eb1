#include "core/run/recorder.h"

namespace lanesmith {

Recorder::Recorder(SharedPlan plan, Seed seed, const std::optional<Start>& start)
    : m_run(std::move(plan), seed, start), m_attempt{.seed = seed, .start = start} {
    m_attempt.hops.reserve(reservedHops);
    m_track.push_back(footprintOf(m_run.player(), m_run.terrain()));
}

std::span<const RunEvent> Recorder::step(std::optional<Hop> hop) {
    const std::span<const RunEvent> events = m_run.step(hop);
    const Player& player = m_run.player();
    for (const RunEvent& event : events) {
        if (event.kind == RunEvent::Kind::Hop) {
            m_attempt.hops.push_back({player.tick, player.facing});
            m_track.push_back(footprintOf(player, m_run.terrain()));
        } else if (event.kind == RunEvent::Kind::Restart) {
            m_track.push_back(footprintOf(player, m_run.terrain()));
            m_track.back().restarts = true;
        } else if (event.kind == (m_run.stream().hedge().goals.empty() ? RunEvent::Kind::Checkpoint
                                                                       : RunEvent::Kind::Goal)) {
            m_splits.push_back(player.tick);
        }
    }
    return events;
}

void Recorder::rewindTo(Tick tick) {
    std::erase_if(m_attempt.hops, [&](const TimedHop& hop) { return hop.tick > tick; });
    m_track.resize(indexAt(m_track, tick) + 1);
    std::erase_if(m_splits, [&](Tick split) { return split > tick; });
    m_attempt.rewound = true;
    tick = std::min(tick, m_run.player().tick);
    m_run = Run(m_run.stream().plan(), m_attempt.seed, m_attempt.start);
    m_run.playUntil(tick, m_attempt.hops);
}

Attempt Recorder::attempt() const {
    Attempt attempt = m_attempt;
    attempt.outcome = outcomeOf(m_run);
    return attempt;
}

Outcome outcomeOf(const Run& run) {
    return {.tick = run.player().tick,
            .death = run.death(),
            .finished = run.isFinished(),
            .score = run.score(),
            .coins = run.coins(),
            .checkpoints = run.checkpoints(),
            .stateHash = run.stateHash(),
            .killer = std::string(run.death() ? run.killer() : ""),
            .goals = run.trips() ? run.trips()->filled().size() : 0};
}

Run playAttempt(SharedPlan plan, const Attempt& attempt, const std::function<void(const Run&)>& visit) {
    Run run(std::move(plan), attempt.seed, attempt.start);
    run.playUntil(attempt.outcome.tick, attempt.hops, visit);
    return run;
}

} // namespace lanesmith
