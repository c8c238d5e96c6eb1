#include "tests/core/solve/random_crossing.h"

#include "core/world/faults.h"

namespace lanesmith::testing {
namespace {

class Draws {
public:
    explicit Draws(Seed seed) : m_dice(seed) {}

    std::uint64_t bits() { return m_dice.with(++m_count).bits(); }
    std::int64_t in(std::int64_t min, std::int64_t max) { return m_dice.with(++m_count).within({min, max}); }
    bool oneIn(std::int64_t times) { return in(1, times) == 1; }

private:
    Dice m_dice;
    int m_count = 0;
};

LaneDesign drawLane(Draws& draws, int width, bool crowded) {
    constexpr std::array kinds{LaneKind::Grass, LaneKind::Road,   LaneKind::Road,
                               LaneKind::Road,  LaneKind::Police, LaneKind::Rail,
                               LaneKind::River, LaneKind::River,  LaneKind::Pond};
    LaneDesign lane{.kind = kinds[draws.in(0, kinds.size() - 1)], .key = draws.in(0, 1'000'000)};
    const auto fix = [&](Field field, std::int64_t value) { lane.settings[field] = Setting::fixed(value); };
    const Columns half{draws.bits()};
    const Columns shut = (crowded ? half : half & Columns{draws.bits()}) & Columns::upTo(width);
    // Round speeds make edges meet on the very tick, where an error of one shows.
    const std::int64_t speed =
        draws.oneIn(2) ? draws.in(1, 12) * 500 : draws.in(300, crowded && draws.oneIn(8) ? 60'000 : 6000);
    switch (lane.kind) {
    case LaneKind::Grass:
        lane.blocked = shut;
        break;
    case LaneKind::Pond:
        lane.pads = Columns::upTo(width) - shut;
        break;
    case LaneKind::Police:
        lane.settings[Field::Speed] = Setting::ranged(speed + 3000, speed + draws.in(3000, 12'000));
        fix(Field::Interval, draws.in(100, 900));
        fix(Field::Length, draws.in(200, 2000));
        break;
    case LaneKind::Rail:
        fix(Field::Period, draws.in(190, 900));
        break;
    case LaneKind::Road:
    case LaneKind::River:
        const std::int64_t length =
            lane.kind == LaneKind::River ? draws.in(1, 4) * 1000 : draws.in(2, 12) * 250;
        const std::int64_t between =
            crowded && draws.oneIn(4) ? draws.in(0, 3) * 250 : draws.in(crowded ? 1000 : 2000, 5000);
        fix(Field::Speed, speed);
        fix(Field::Length, length);
        fix(Field::Interval, ticksToCover(milliTiles(length + between), Speed(speed)).count());
        break;
    }
    return lane;
}

/// As a hand-placed pattern has, each object a length of its own.
void varyLengths(RolledLane& lane, Draws& draws) {
    const Distance unit = lane.kind == LaneKind::River ? oneTile : oneTile / 4;
    for (Emission& emission : std::span(lane.emissionSlots).first(lane.emissionCount)) {
        emission.length =
            unit * draws.in(1, std::max<std::int64_t>(emission.length.count() / unit.count(), 1));
    }
}

Rules drawRules(Draws& draws) {
    Rules rules;
    if (draws.oneIn(3)) {
        rules.playerWidth = milliTiles(draws.in(1, draws.oneIn(3) ? 3000 : 1000));
        rules.hopCooldown = Tick(draws.in(1, 70));
    }
    if (draws.oneIn(3)) {
        rules.scrollStart = milliTiles(draws.in(0, 3000));
        rules.scrollMaxLead = milliTiles(draws.in(500, 5000));
        rules.scrollGears = {{Distance(0), Speed(draws.in(0, 6) * 250)},
                             {milliTiles(draws.in(500, 3000)), Speed(draws.in(200, 6000))}};
    }
    return rules;
}

} // namespace

RandomCrossing::RandomCrossing(Seed seed, const ChunkShape& shape) {
    Draws draws(seed);
    rules = drawRules(draws);
    terrain = Terrain(static_cast<int>(draws.in(shape.width.min, shape.width.max)),
                      draws.oneIn(4) ? draws.in(-1000, 1'000'000) : 0);
    for (const std::int64_t count = draws.in(shape.lanes.min, shape.lanes.max);
         terrain.rows().size() < count;) {
        if (const LaneDesign lane = drawLane(draws, terrain.width(), draws.oneIn(shape.crowdedOneIn));
            !faultOf(lane, terrain.width())) {
            RolledLane rolled = rollLane(lane, terrain.width(), seed);
            if (draws.oneIn(4) && rolled.slowest == rolled.fastest) {
                varyLengths(rolled, draws);
            }
            terrain.append(rolled);
        }
    }
    const std::int64_t reach = draws.oneIn(3) ? limits::maxTick : 5000;
    entry = {Tick(draws.in(-reach, reach)), draws.in(0, terrain.width() - 1), draws.oneIn(2)};
}

Player RandomCrossing::start() const {
    return startPlayer({entry.tick, terrain.rows().begin - 1, entry.column,
                        entry.scroll ? ScrollLine::State::Moving : ScrollLine::State::Removed},
                       terrain.width(), rules);
}

} // namespace lanesmith::testing
