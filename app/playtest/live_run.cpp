#include "app/playtest/live_run.h"

#include "core/run/stream_over.h"

namespace lanesmith {

LiveRun::LiveRun(RunSetup setup)
    : m_setup(std::move(setup)), m_recorder(m_setup.plan, m_setup.seed, m_setup.start), m_now{player().tick},
      m_track(player(), run().terrain()), m_world(streamOver(rowsInReach(), m_setup.plan, m_setup.seed)) {}

void LiveRun::advance(double seconds, const std::function<void(const RunEvent&)>& onEvent) {
    m_now = m_now.after(seconds);
    while (!isOver() && player().tick < m_now.tick) {
        for (const RunEvent& event : m_recorder.step(takeHop())) {
            if (event.kind == RunEvent::Kind::Checkpoint) {
                m_splits.push_back(player().tick);
            }
            onEvent(event);
        }
        followRun(run(), m_track, m_pickedUp);
    }
    moveOnTo(rowsInReach(), m_world);
}

void LiveRun::rewindTo(Tick tick) {
    m_recorder.rewindTo(tick);
    m_now = {player().tick};
    m_track.landings.resize(m_track.landingAt(m_now.tick) + 1);
    m_track.death.reset();
    std::erase_if(m_splits, [&](Tick split) { return split > m_now.tick; });
    std::erase_if(m_pickedUp, [&](const auto& pickup) { return pickup.second > m_now.tick; });
    m_world = streamOver(rowsInReach(), m_setup.plan, m_setup.seed);
    m_waiting.clear();
}

bool LiveRun::isOver() const {
    return run().isOver() || (m_setup.watched && player().tick >= m_setup.watched->outcome.tick);
}

Tick LiveRun::time() const {
    if (!m_setup.plan->alone) {
        return std::max(player().tick - m_track.landings.front().tick - oneTick, Tick(0));
    }
    return m_recorder.hops().empty() ? Tick(0) : player().tick - m_recorder.hops().front().tick;
}

std::optional<Hop> LiveRun::takeHop() {
    if (m_setup.watched) {
        const Route& hops = m_setup.watched->hops;
        const auto due = std::ranges::equal_range(hops, player().tick + oneTick, {}, &TimedHop::tick);
        return due.empty() ? std::nullopt : std::optional(due.front().hop);
    }
    if (m_waiting.empty() || !player().mayHopNextTick()) {
        return std::nullopt;
    }
    const Hop hop = m_waiting.front();
    m_waiting.pop_front();
    return hop;
}

/// The camera takes in the field's whole width, so a wide field in a tall window shows the most rows.
RowSpan LiveRun::rowsInReach() const {
    const Row reach = 2 * (run().view().rows().size() + m_setup.plan->width);
    return {player().row - reach, player().row + reach};
}

void followRun(const Run& run, Track& track, std::map<std::uint64_t, Tick>& pickedUp) {
    for (const RunEvent& event : run.events()) {
        if (event.kind == RunEvent::Kind::Pickup || event.kind == RunEvent::Kind::Checkpoint) {
            pickedUp[event.pickup.id] = run.player().tick;
        }
    }
    track.follow(run.player(), run.terrain(),
                 {.hopped = std::ranges::count(run.events(), RunEvent::Kind::Hop, &RunEvent::kind) > 0,
                  .died = run.player().death.has_value()});
}

} // namespace lanesmith
