#include "tests/support/random_crossing.h"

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

Lane drawLane(Draws& draws, int width, bool crowded) {
    constexpr std::array kinds{LaneKind::Grass, LaneKind::Road,   LaneKind::Road,
                               LaneKind::Road,  LaneKind::Police, LaneKind::Rail,
                               LaneKind::River, LaneKind::River,  LaneKind::Pond};
    Lane lane = plainLane(kinds[draws.in(0, kinds.size() - 1)]);
    lane.key = draws.in(0, 1'000'000);
    const auto fix = [&](Field field, std::int64_t value) { lane.settings[field] = Setting::fixed(value); };
    const Columns half{draws.bits()};
    const Columns shut = (crowded ? half : half & Columns{draws.bits()}) & Columns::upTo(width);
    // Round speeds make edges meet on the very tick, where an error of one shows.
    const std::int64_t speed =
        draws.oneIn(2) ? draws.in(1, 12) * 500 : draws.in(300, crowded && draws.oneIn(8) ? 60'000 : 6000);
    switch (lane.kind()) {
    case LaneKind::Grass:
        lane.columns = shut;
        break;
    case LaneKind::Pond:
        lane.columns = Columns::upTo(width) - shut;
        break;
    case LaneKind::Police:
        lane.settings[Field::Speed] = Setting::ranged(speed + 3000, speed + draws.in(3000, 12'000));
        fix(Field::Interval, draws.in(100, 900));
        fix(Field::Length, draws.in(200, 2000));
        break;
    case LaneKind::Rail:
        fix(Field::Period, draws.in(190, 900));
        break;
    case LaneKind::Belt:
        break;
    case LaneKind::Road:
    case LaneKind::River:
        const std::int64_t length =
            lane.kind() == LaneKind::River ? draws.in(1, 4) * 1000 : draws.in(2, 12) * 250;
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
    for (Emission& emission : lane.own.emissions()) {
        emission.length =
            unit * draws.in(1, std::max<std::int64_t>(emission.length.count() / unit.count(), 1));
        emission.seats = seatsOn(emission.length);
    }
    lane.summarise();
}

void drawPulse(Part& part, Draws& draws) {
    // Mostly long enough to matter, and now and then a flicker, or never or always on.
    const std::int64_t period = draws.oneIn(8) ? draws.in(1, 60) : draws.in(2, 24) * 50;
    part.pulses = part.preset->mayPulse();
    part.settings[Field::PulsePeriod] = Setting::fixed(period);
    part.settings[Field::PulseOn] =
        Setting::fixed(draws.oneIn(12) ? period * draws.in(0, 1) : draws.in(0, period));
}

/// Objects of any length, some end to end, each perhaps with a pulse of its own.
void drawPattern(Layer& layer, std::int64_t speed, Draws& draws) {
    layer.preset = layer.preset->respaced;
    layer.settings = {};
    std::int64_t phase = 0;
    for (std::int64_t count = draws.in(1, 4); count > 0; --count) {
        const std::int64_t length = draws.oneIn(2) ? draws.in(2, 14) * 250 : draws.in(300, 4000);
        Part& object = layer.objects.emplace_back(Part{{layer.preset->eachObject}});
        object.settings[Field::Phase] = Setting::fixed(phase);
        object.settings[Field::Length] = Setting::fixed(length);
        if (draws.oneIn(3)) {
            drawPulse(object, draws);
        }
        phase += milliTiles(length + (draws.oneIn(4) ? 0 : draws.in(500, 6000))).count() / speed;
    }
    layer.settings[Field::Speed] = Setting::fixed(speed);
    layer.settings[Field::Period] = Setting::fixed(phase);
}

Layer drawLayer(const Lane& lane, int width, Draws& draws) {
    const std::array presets{&layers::moving, &layers::moving, &layers::riding, &layers::standing,
                             &layers::blocking};
    Layer layer;
    layer.preset = presets[draws.in(0, presets.size() - 1)];
    layer.key = lane.layerCount();
    if (layer.preset->stands()) {
        layer.columns = draws.oneIn(4) ? Columns::upTo(width) : Columns{draws.bits()} & Columns::upTo(width);
    } else if (layer.preset->moves()) {
        // At the speed of its lane, it may keep pace with a player who is carried.
        const std::int64_t ownSpeed = lane.settings[Field::Speed].range.min;
        const std::int64_t speed = ownSpeed > 0 && draws.oneIn(3) ? ownSpeed : draws.in(1, 12) * 500;
        layer.settings[Field::Speed] = Setting::fixed(speed);
        if (draws.oneIn(2)) {
            drawPattern(layer, speed, draws);
        }
    } else {
        layer.settings[Field::From] = Setting::fixed(draws.in(0, 4) * 500);
        layer.settings[Field::Length] = Setting::fixed(draws.in(1, 6) * 250);
    }
    if (!draws.oneIn(3)) {
        drawPulse(layer, draws);
    }
    return layer;
}

Lane withLayers(Lane lane, int width, Draws& draws) {
    if (draws.oneIn(6)) {
        lane = plainLane(LaneKind::Belt);
        lane.settings[Field::Speed] =
            Setting::fixed(draws.oneIn(2) ? draws.in(1, 12) * 500 : draws.in(50, 9000));
        lane.settings[Field::Offset] = Setting::fixed(draws.in(-limits::maxTick, limits::maxTick));
    } else if (lane.preset->respaced != nullptr && draws.oneIn(2)) {
        drawPattern(lane, lane.settings[Field::Speed].range.min, draws);
    }
    if (draws.oneIn(3)) {
        drawPulse(lane, draws);
    }
    for (std::int64_t count = draws.in(0, 2); count > 0; --count) {
        if (Layer layer = drawLayer(lane, width, draws); belongsOn(layer, lane)) {
            lane.layers.push_back(std::move(layer));
        }
    }
    return lane;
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
        Lane lane = drawLane(draws, terrain.width(), draws.oneIn(shape.crowdedOneIn));
        if (shape.layeredOneIn > 0 && draws.oneIn(shape.layeredOneIn)) {
            lane = withLayers(std::move(lane), terrain.width(), draws);
        }
        if (!faultOf(lane, terrain.width())) {
            RolledLane rolled = rollLane(lane, terrain.width(), seed);
            if (draws.oneIn(4) && rolled.own.slowest == rolled.own.fastest && lane.layers.empty() &&
                !lane.isPattern()) {
                varyLengths(rolled, draws);
            }
            terrain.append(rolled);
        }
    }
    rules.sideHops = shape.layeredOneIn == 0 || !draws.oneIn(8);
    const std::int64_t reach = draws.oneIn(3) ? limits::maxTick : 5000;
    entry = {Tick(draws.in(-reach, reach)), draws.in(0, terrain.width() - 1), draws.oneIn(2)};
}

Player RandomCrossing::start() const {
    return startPlayer({entry.tick, terrain.rows().begin - 1, entry.column,
                        entry.scroll ? ScrollLine::State::Moving : ScrollLine::State::Removed},
                       terrain.width(), rules);
}

} // namespace lanesmith::testing
