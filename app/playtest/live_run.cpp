#include "app/playtest/live_run.h"

#include "app/playfield/ground.h"
#include "core/run/stream_over.h"

namespace lanesmith {
namespace {

Play playOf(const RunSetup& setup) {
    if (!setup.watched) {
        return {setup.plan, setup.seed, setup.start, Presses::Queue};
    }
    Attempt script = *setup.watched;
    script.seed = setup.seed;
    script.start = setup.start;
    return {setup.plan, std::move(script)};
}

} // namespace

LiveRun::LiveRun(RunSetup setup)
    : Play(playOf(setup)), m_setup(std::move(setup)),
      m_world(streamOver(rowsInReach(), m_setup.plan, m_setup.seed)) {}

void LiveRun::advance(double seconds, const Listener& listener) {
    advanceTo(now().after(seconds), [&](const RunEvent& event) {
        notePickup(event, m_pickedUp);
        using enum RunEvent::Kind;
        if (event.kind == Restart || event.kind == Revived || event.kind == Moved) {
            m_world = streamOver(rowsInReach(), m_setup.plan, m_setup.seed);
        }
        listener(event);
    });
    moveOnTo(rowsInReach(), m_world);
}

void LiveRun::rewind(Tick to) {
    rewindTo(to);
    std::erase_if(m_pickedUp, [&](const auto& pickup) { return pickup.second > now().tick; });
    m_world = streamOver(rowsInReach(), m_setup.plan, m_setup.seed);
}

Figure LiveRun::figure() const {
    const Outcome ofTrip{.tick = run().isBetweenTrips() ? *run().trips()->endedAt() : player().tick,
                         .death = player().death};
    return figureOn(recorder().track(), m_world.terrain(), m_setup.plan->rules(), now(), ofTrip);
}

std::vector<Figure> LiveRun::figuresAtHome() const {
    std::vector<Figure> figures;
    const Row row = m_world.hedge().row;
    (run().trips() ? run().trips()->filled() : Columns()).forEach([&](int column) {
        if (player().row != row || columnAt(player().x) != column) {
            figures.push_back({.x = column + 0.5,
                               .row = static_cast<double>(row),
                               .ground = standingHeight(LaneKind::Grass),
                               .turn = 180});
        }
    });
    return figures;
}

std::optional<Figure> LiveRun::ghostFigure() const {
    if (ghost() == nullptr) {
        return std::nullopt;
    }
    const Rules& rules = m_setup.plan->rules();
    Figure figure = figureOn(ghost()->footprints, m_world.terrain(), rules, now());
    figure.ghost = true;
    // It waits where it ended, as the mark to beat.
    if (const Tick landed = ghost()->outcome.tick + rules.hopCooldown; now().tick > landed) {
        figure.x = ghost()->footprints.back().tilesAt({landed});
    }
    return figure;
}

Tick LiveRun::time() const {
    if (!m_setup.plan->alone) {
        return std::max(player().tick - recorder().track().front().tick - oneTick, Tick(0));
    }
    return recorder().hops().empty() ? Tick(0) : player().tick - recorder().hops().front().tick;
}

/// The camera takes in the field's whole width, so a wide field in a tall window shows the most rows.
RowSpan LiveRun::rowsInReach() const {
    const Row reach = 2 * (run().view().rows().size() + m_setup.plan->width);
    return {player().row - reach, player().row + reach};
}

void notePickup(const RunEvent& event, PickedUp& pickedUp) {
    if (event.kind == RunEvent::Kind::Pickup || event.kind == RunEvent::Kind::Checkpoint) {
        pickedUp[event.pickup.id] = event.tick;
    }
}

} // namespace lanesmith
