#include "tests/core/proof/random_passage.h"

namespace lanesmith::testing {
namespace {

Lane grassOpenAt(Columns open, int width) {
    Lane lane;
    lane.columns = Columns::upTo(width) - open;
    return lane;
}

Columns someColumns(int width, Dice dice) {
    const Columns most{dice.with(0).bits() | dice.with(1).bits()};
    return (most & Columns::upTo(width)) | Columns::only(static_cast<int>(dice.within({0, width - 1})));
}

/// Blocks those columns, but for a moment now and then.
Lane withDoor(Lane lane, Columns columns, Dice dice) {
    const std::int64_t period = dice.with(0).within({600, 4500});
    Layer& door = lane.layers.emplace_back();
    door.preset = &layers::blocking;
    door.key = 1;
    door.columns = columns;
    door.pulses = true;
    door.settings[Field::PulsePeriod] = Setting::fixed(period);
    door.settings[Field::PulseOn] = Setting::fixed(period - dice.with(1).within({100, 500}));
    return lane;
}

/// Its only way leads a row back, and through a door there.
void appendMaze(Terrain& terrain, Dice dice) {
    const int width = terrain.width();
    terrain.appendRolled({}, 0);
    terrain.appendRolled(grassOpenAt({0b00001}, width), 0);
    terrain.appendRolled(
        withDoor(grassOpenAt({0b11101}, width), Columns::only(static_cast<int>(dice.within({2, 4}))), dice),
        dice.bits());
    terrain.appendRolled(grassOpenAt({0b10111}, width), 0);
    terrain.appendRolled(grassOpenAt({0b10000}, width), 0);
}

Rules withOddLine(Rules rules, Dice dice) {
    const Rules usual;
    const auto sort = dice.within({0, 7});
    if (sort > 0) {
        rules.scrollStart = usual.scrollStart;
        rules.scrollMaxLead = usual.scrollMaxLead;
        rules.scrollGears = usual.scrollGears;
    }
    const Dice more = dice.with(0);
    if (sort == 1) {
        rules.scrollStart = oneTile * 5;
    } else if (sort == 2) {
        rules.scrollGears = {{Distance(0), Speed(more.within({251, 900}))}, {oneTile * 2, Speed(100)}};
    } else if (sort == 3) {
        rules.scrollGears = {{Distance(0), Speed(0)}};
        rules.scrollMaxLead = milliTiles(more.within({0, 4000}));
    } else if (sort == 4) {
        rules.scrollMaxLead = milliTiles(more.within({2500, 3200}));
    } else if (sort == 5) {
        rules.scrollGears = {{Distance(0), Speed(more.within({0, 250}))}, {oneTile * 3, Speed(8000)}};
    }
    return rules;
}

} // namespace

RandomPassage::RandomPassage(Seed seed) {
    constexpr std::array shapes{ChunkShape{.lanes = {0, 4}, .crowdedOneIn = 4}, layeredChunks,
                                ChunkShape{{5, 11}, {3, 9}, 20, 4}};
    const RandomCrossing crossing(seed, shapes[seed % shapes.size()]);
    const int width = crossing.terrain.width();
    const Dice dice = Dice(seed).with(-1);
    rules = withOddLine(crossing.rules, dice.with(0));
    slack = Tick(dice.with(1).within({0, dice.with(2).within({0, 5}) == 0 ? 150 : 30}));
    entrance = someColumns(width, dice.with(3));
    gate = someColumns(width, dice.with(4));

    terrain = Terrain(width, 0, true);
    const Columns shut = Columns::upTo(width) - entrance;
    terrain.appendRolled(seed % 2 == 0 ? grassOpenAt(entrance, width) : withDoor({}, shut, dice.with(5)),
                         seed);
    for (Row row = crossing.terrain.rows().begin; row <= crossing.terrain.rows().end; ++row) {
        if (const Dice here = dice.with(6).with(row); here.within({0, crossing.terrain.rows().size()}) == 0) {
            for (auto count = here.with(0).within({0, 2}); count > 0; --count) {
                terrain.appendRolled({}, seed);
            }
            terrain.appendRolled(withDoor({}, Columns::upTo(width), here.with(1)), here.bits());
        }
        if (row < crossing.terrain.rows().end) {
            RolledLane lane = crossing.terrain[row];
            lane.fitIntoLoop();
            terrain.append(lane);
        }
    }
    if (width >= 5 && dice.with(9).within({0, 3}) == 0) {
        appendMaze(terrain, dice.with(10));
        terrain.appendRolled({}, seed);
    }
    terrain.appendRolled(grassOpenAt(gate, width), seed);

    const std::array firsts{Tick(-22'000), Tick(158'000), Tick(177'000),
                            Tick(dice.with(7).within({-1'000'000'000, 1'000'000'000}))};
    const Tick first = firsts[dice.with(8).within({0, firsts.size() - 1})];
    ticks = {first, first + Tick(5000)};
}

} // namespace lanesmith::testing
