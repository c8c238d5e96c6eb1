#include "core/run/recorder.h"

namespace lanesmith {

Recorder::Recorder(SharedPlan plan, Seed seed, const std::optional<Start>& start)
    : m_run(std::move(plan), seed, start), m_start(start) {
    m_track.push_back(footprintOf(m_run.player(), m_run.terrain()));
}

std::span<const RunEvent> Recorder::step(std::optional<Hop> hop) {
    for (const RunEvent& event : m_run.step(hop)) {
        record(event);
    }
    return m_run.events();
}

bool Recorder::intervene(const Intervention& intervention) {
    if (m_interventions.size() == limits::maxInterventions || !m_run.intervene(intervention)) {
        return false;
    }
    m_interventions.push_back(intervention);
    for (const RunEvent& event : m_run.events()) {
        record(event);
    }
    return true;
}

void Recorder::rewindTo(Tick tick) {
    std::erase_if(m_hops, [&](const TimedHop& hop) { return hop.tick > tick; });
    std::erase_if(m_interventions, [&](const Intervention& made) { return made.tick > tick; });
    m_track.resize(indexAt(m_track, tick) + 1);
    std::erase_if(m_splits, [&](Tick split) { return split > tick; });
    markAsRewound();
    Attempt earlier = attempt();
    earlier.outcome.tick = std::min(tick, earlier.outcome.tick);
    m_run = playAttempt(m_run.stream().plan(), earlier);
}

Attempt Recorder::attempt() const {
    return {.seed = m_run.stream().seed(),
            .start = m_start,
            .hops = m_hops,
            .rewound = m_rewound,
            .outcome = outcomeOf(m_run),
            .interventions = m_interventions};
}

void Recorder::record(const RunEvent& event) {
    using Kind = RunEvent::Kind;
    const bool isHeldAtEdge = event.kind == Kind::Shielded && event.death == Death::CarriedAway;
    if (event.kind == Kind::Hop) {
        m_hops.push_back({event.tick, *event.hop});
        m_track.push_back(footprintOf(m_run.player(), m_run.terrain()));
    } else if (event.kind == Kind::Restart || event.kind == Kind::Revived || event.kind == Kind::Moved ||
               isHeldAtEdge) {
        Footprint& print = m_track.emplace_back(footprintOf(m_run.player(), m_run.terrain()));
        print.restarts = true;
        print.drift = isHeldAtEdge ? Speed(0) : print.drift;
    } else if (event.kind == (m_run.stream().hedge().goals.empty() ? Kind::Checkpoint : Kind::Goal)) {
        m_splits.push_back(event.tick);
    }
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
    playOn(run, attempt, visit);
    return run;
}

void playOn(Run& run, const Attempt& attempt, const std::function<void(const Run&)>& visit) {
    for (const Intervention& intervention : attempt.interventions) {
        run.playUntil(intervention.tick, attempt.hops, visit);
        if (!run.intervene(intervention)) {
            return;
        }
        if (visit) {
            visit(run);
        }
    }
    run.playUntil(attempt.outcome.tick, attempt.hops, visit);
}

} // namespace lanesmith
