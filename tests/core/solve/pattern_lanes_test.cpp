#include "core/solve/solver.h"
#include "core/world/crossing.h"
#include "core/world/faults.h"
#include "tests/core/solve/oracle.h"
#include "tests/support/property.h"
#include "tests/support/test.h"

namespace lanesmith::testing {

class PatternLanesTest : public QObject {
    Q_OBJECT

    /// Objects of mixed lengths, some nose to tail and some far apart.
    static Lane anyPattern(int key) {
        Lane lane;
        lane.key = key;
        lane.preset = presetOf(anyIn(0, 2) == 0 ? LaneKind::River : LaneKind::Road).respaced;
        const Speed speed(anyIn(2, 12) * 500);
        Tick phase;
        for (std::int64_t count = anyIn(1, 6); count > 0; --count) {
            const Distance length =
                lane.kind() == LaneKind::River ? oneTile * anyIn(1, 4) : oneTile / 4 * anyIn(2, 14);
            Part& object = lane.objects.emplace_back(Part{{lane.preset->eachObject}});
            object.settings[Field::Phase] = Setting::fixed(phase.count());
            object.settings[Field::Length] = Setting::fixed(inMilliTiles(length));
            phase += ticksToCover(length + oneTile / 2 * anyIn(0, 7), speed);
        }
        lane.settings[Field::Speed] = Setting::fixed(speed.count());
        lane.settings[Field::Period] = Setting::fixed(phase.count());
        return lane;
    }

private slots:
    void theSolverAgreesWithTheOracle() {
        int crossableOverImpossible = 0;
        QVERIFY(holds([&] {
            const Chunk chunk{.statedWidth = 5, .lanes = {anyPattern(0), anyPattern(1), anyPattern(2)}};
            const Terrain terrain = rollChunk(chunk, anySeed());
            const Rules rules;
            const Player start = startPlayer({.row = -1, .scroll = ScrollLine::State::Removed}, 5, rules);
            const Solution solution = solveFrom(start, 3, terrain, rules);
            crossableOverImpossible += solution.crossable() ? 1 : -1;
            return faultsOf(chunk).empty() &&
                   oracleArrival(terrain, rules, {start, 3, Tick(18'000)}) ==
                       (solution.crossable() ? std::optional(solution.ticks) : std::nullopt);
        }));
        QVERIFY(crossableOverImpossible > 0);
    }
};

LANESMITH_TEST(PatternLanesTest)

} // namespace lanesmith::testing

#include "pattern_lanes_test.moc"
