#include "tests/core/proof/follower.h"

#include "tests/core/proof/jitter.h"

namespace lanesmith::testing {

Follower::Follower(const SharedPlan& plan, Seed seed)
    : m_run(plan, seed), m_gates(gatesOf(*plan)), m_safeRows(safeRowsOf(*plan)),
      m_unruled{.minWindowMs = plan->scenario.minWindowMs} {}

RollProver Follower::proverOf(const PlacedChunk* placed) const {
    const RunPlan& plan = m_run.plan();
    if (placed == nullptr) {
        return {m_safeRows, m_unruled, plan.rules(), m_gates.ofSafeRows};
    }
    return {placed->source->chunk, plan.recipe(placed->source->stage), plan.rules(),
            m_gates.ofChunks.at(placed->source->serving())};
}

QByteArray Follower::crossChunk() {
    const Rules& rules = m_run.plan().rules();
    const Player& player = m_run.player();
    const PlacedChunk* placed = m_run.stream().chunkAt(player.row);
    const std::pair roll = placed != nullptr ? std::pair(placed->source, placed->rollSeed)
                                             : std::pair<const PlannedChunk*, Seed>();
    const RollProver prover = proverOf(placed);
    const Terrain terrain = prover.terrainOf(roll.second);
    const Passage passage = prover.passageOf(terrain);
    const auto [known, isNew] = m_legs.try_emplace(roll);
    std::vector<Leg>& legs = known->second;
    if (isNew) {
        // Whether they serve this entry shows below.
        std::ignore =
            firstUnserved(passage, {openColumnsOf(terrain[0]), {Tick(0), worldLoop}}, prover.slack(), &legs);
    }

    const Tick at = player.tick + oneTick;
    const Tick phase = floorMod(at, worldLoop);
    const int column = columnAt(player.x);
    auto leg = std::make_reverse_iterator(std::ranges::upper_bound(legs, phase, {}, &Leg::first));
    leg = std::find_if(leg, legs.rend(),
                       [&](const Leg& each) { return each.entriesIn(column, rules).contains(phase); });
    if (leg == legs.rend()) {
        return "no leg";
    }
    Route route = routeBy(*leg, passage, phase, column);
    for (TimedHop& hop : route) {
        hop.tick += at - phase;
    }
    const Dice dice(at.count());
    const Jitter jitter = allJitters[dice.within({0, static_cast<int>(Jitter::Extreme)})];
    route = jittered(route, jitter, prover.slack(), at, rules.hopCooldown, dice.bits());
    const Row goal = player.row + passage.goal;
    m_run.playUntil(route.back().tick + rules.hopCooldown - oneTick, route);

    if (m_run.isOver()) {
        return player.death ? "died" : "";
    }
    if (player.row != goal || !prover.ends().gate.contains(columnAt(player.x)) || !player.mayHopNextTick()) {
        return "not ready on the gate";
    }
    if (player.nextHop - at > Tick(1200) * passage.goal) {
        return "too slow";
    }
    return player.line.leadOf(goal) < rules.scrollStart ? "too little lead" : "";
}

void Follower::dawdle() {
    const Rules& rules = m_run.plan().rules();
    const Player& player = m_run.player();
    const Speed top = std::ranges::max(rules.scrollGears, {}, &ScrollGear::speed).speed;
    while (player.line.state == ScrollLine::State::Moving && !m_run.isOver()) {
        const Tick spare((player.line.leadOf(player.row) - rules.scrollStart).count() / top.count());
        if (spare <= Tick(0)) {
            return;
        }
        m_run.playUntil(player.tick + spare, {});
    }
}

bool Follower::hasEnded() const {
    const RunPlan& plan = m_run.plan();
    return m_run.isOver() || (plan.scenario.isFinite() && m_run.player().row >= plan.sequenceEnd());
}

} // namespace lanesmith::testing
