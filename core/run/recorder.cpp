#include "core/run/recorder.h"

namespace lanesmith {

Recorder::Recorder(SharedPlan plan, Seed seed, const std::optional<Start>& start)
    : m_run(std::move(plan), seed, start), m_attempt{.seed = seed, .start = start} {
    m_attempt.hops.reserve(reservedHops);
}

std::span<const RunEvent> Recorder::step(std::optional<Hop> hop) {
    const std::span<const RunEvent> events = m_run.step(hop);
    if (hop && std::ranges::count(events, RunEvent::Kind::Hop, &RunEvent::kind) > 0) {
        m_attempt.hops.push_back({m_run.player().tick, *hop});
    }
    return events;
}

void Recorder::rewindTo(Tick tick) {
    std::erase_if(m_attempt.hops, [&](const TimedHop& hop) { return hop.tick > tick; });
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
            .death = run.player().death,
            .finished = run.isFinished(),
            .score = run.score(),
            .coins = run.coins(),
            .checkpoints = run.checkpoints(),
            .stateHash = run.stateHash()};
}

} // namespace lanesmith
