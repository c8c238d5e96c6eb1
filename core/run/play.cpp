#include "core/run/play.h"

#include "core/run/cues.h"
#include "core/run/near_miss.h"
#include "core/world/route_cursor.h"

#include <utility>

namespace lanesmith {
namespace {

/// Once the run is over, a leap of the clock costs no more than this many ticks.
constexpr Tick oldestCueTold{10 * ticksPerSecond};

void tell(std::span<const RunEvent> events, const Play::Listener& listener) {
    for (const RunEvent& event : events) {
        if (listener) {
            listener(event);
        }
    }
}

} // namespace

Play::Play(SharedPlan plan, Seed seed, const std::optional<Start>& start, Presses presses)
    : m_recorder(std::move(plan), seed, start), m_now{player().tick}, m_presses(presses),
      m_cues(mostCuesOn(run().view().rows(), run().plan())) {}

Play::Play(SharedPlan plan, Attempt script)
    : Play(std::move(plan), script.seed, script.start, Presses::LastWins) {
    if (script.rewound) {
        m_recorder.markAsRewound();
    }
    m_lastTick = script.outcome.tick;
    m_script = std::make_shared<const Attempt>(std::move(script));
}

void Play::press(Hop hop) {
    if (m_presses == Presses::LastWins) {
        m_waiting.clear();
    }
    m_waiting.push_back(hop);
}

void Play::dropScript() {
    m_script.reset();
    m_lastTick = eternity;
}

void Play::advanceTo(Moment moment, const Listener& listener) {
    for (const Intervention* next = nextInScript(); next != nullptr && next->tick <= moment.tick;
         next = nextInScript()) {
        stepTo({next->tick}, listener);
        if (!intervene(*next, listener)) {
            m_lastTick = next->tick - oneTick;
        }
    }
    stepTo(moment, listener);
}

void Play::step(std::optional<Hop> hop, const Listener& listener) {
    m_waiting.clear();
    if (canStep()) {
        stepOnce(hop, listener);
    }
    stepTo({m_now.tick + oneTick, m_now.fraction}, listener);
}

bool Play::intervene(Intervention intervention, const Listener& listener) {
    intervention.tick = m_now.tick;
    if (!m_recorder.intervene(intervention)) {
        return false;
    }
    // It was meant for where the player stood.
    if (intervention.kind == Intervention::Kind::Revive || intervention.kind == Intervention::Kind::Move) {
        m_waiting.clear();
    }
    tell(run().events(), listener);
    return true;
}

void Play::rewindTo(Tick tick) {
    m_recorder.rewindTo(tick);
    m_now = {player().tick};
    m_waiting.clear();
}

void Play::race(std::optional<Ghost> ghost) {
    m_ghost = ghost ? std::make_shared<const Ghost>(std::move(*ghost)) : nullptr;
}

bool Play::isOver() const {
    return !canStep() && nextInScript() == nullptr;
}

const Intervention* Play::nextInScript() const {
    const std::size_t made = m_recorder.interventions().size();
    if (!m_script || made == m_script->interventions.size()) {
        return nullptr;
    }
    const Intervention& next = m_script->interventions[made];
    return next.tick <= m_lastTick ? &next : nullptr;
}

std::optional<Hop> Play::takeHop() {
    if (m_script) {
        return RouteCursor(m_script->hops, player().tick).next();
    }
    if (run().isBetweenTrips()) {
        m_waiting.clear();
    }
    if (m_waiting.empty() || !player().mayHopNextTick()) {
        return std::nullopt;
    }
    const Hop hop = m_waiting.front();
    m_waiting.erase(m_waiting.begin());
    return hop;
}

void Play::stepTo(Moment moment, const Listener& listener) {
    const Tick before = std::exchange(m_now, moment).tick;
    while (player().tick < m_now.tick && canStep()) {
        stepOnce(takeHop(), listener);
    }
    if (listener && player().tick < m_now.tick) {
        tellCuesFrom(std::max({before, player().tick, m_now.tick - oldestCueTold}) + oneTick, listener);
    }
}

void Play::stepOnce(std::optional<Hop> hop, const Listener& listener) {
    const Track& track = m_recorder.track();
    const std::size_t prints = track.size();
    if (m_finerEvents.landings && player().tick + oneTick == player().nextHop && !player().death &&
        prints > 1 && !track.back().restarts) {
        const RunEvent landing{.kind = RunEvent::Kind::Landed,
                               .tick = player().nextHop,
                               .row = player().row,
                               .x = track.back().xAt(player().nextHop),
                               .hop = player().facing};
        tell({&landing, 1}, listener);
    }
    tell(m_recorder.step(hop), listener);
    if (m_finerEvents.nearMisses && track.size() > prints && !track[prints].restarts) {
        if (const std::optional<RunEvent> miss = nearMissOf(run(), track[prints - 1])) {
            tell({&*miss, 1}, listener);
        }
    }
}

/// The run stands still once it is over, and its trains do not.
void Play::tellCuesFrom(Tick first, const Listener& listener) {
    for (Tick tick = first; tick <= m_now.tick; m_cues.clear()) {
        tick = addCues(run().stream(), run().view().rows(), tick, m_cues);
        tell(m_cues, listener);
    }
}

} // namespace lanesmith
