#include "core/run/play.h"

#include "core/world/route_cursor.h"

namespace lanesmith {

Play::Play(SharedPlan plan, Seed seed, const std::optional<Start>& start, Presses presses)
    : m_recorder(std::move(plan), seed, start), m_now{player().tick}, m_presses(presses) {}

Play::Play(SharedPlan plan, Attempt script)
    : Play(std::move(plan), script.seed, script.start, Presses::LastWins) {
    m_script = std::move(script);
}

void Play::press(Hop hop) {
    if (m_presses == Presses::LastWins) {
        m_waiting.clear();
    }
    m_waiting.push_back(hop);
}

void Play::advanceTo(Moment moment, const Listener& listener) {
    m_now = moment;
    while (player().tick < m_now.tick && !isOver()) {
        for (const RunEvent& event : m_recorder.step(takeHop())) {
            if (listener) {
                listener(event);
            }
        }
    }
}

void Play::rewindTo(Tick tick) {
    m_recorder.rewindTo(tick);
    m_now = {player().tick};
    m_waiting.clear();
}

bool Play::isOver() const {
    return run().isOver() || (m_script && player().tick >= m_script->outcome.tick);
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

} // namespace lanesmith
