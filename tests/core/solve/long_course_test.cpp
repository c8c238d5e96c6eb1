#include "core/solve/reach.h"
#include "core/solve/solver.h"
#include "core/world/crossing.h"
#include "tests/support/chunks.h"
#include "tests/support/random_crossing.h"
#include "tests/support/test.h"

namespace lanesmith::testing {

class LongCourseTest : public QObject {
    Q_OBJECT

    /// A gate that opens only after `shut` ticks, behind rows of grass and with a few more after it.
    static Terrain gateAfter(std::size_t rows, int shut) {
        Chunk chunk{.lanes = std::vector<Lane>(rows + 5)};
        chunk.lanes[rows] = laneOf(R"({"kind": "grass", "layers": [{"does": "blocks",
            "columns": [0, 1, 2, 3, 4, 5, 6, 7, 8], "pulse": {"period": 180000, "offset": 0, "on": )" +
                                   std::to_string(shut) + "}}]}");
        return rollChunk(chunk, 0);
    }

    static Row reachOver(const Terrain& terrain) {
        const Rules rules;
        return reachAheadOfLine({terrain, rules,
                                 startPlayer(crossingStart(terrain, Tick(0)), terrain.width(), rules),
                                 terrain.rows().end});
    }

private slots:
    void aWaitThatOutlastsAnyLeadIsSpreadOverTheRowsBefore() {
        // A dash gets there at tick 8,000, and the line then takes under 5,000 to catch up.
        const Terrain terrain = gateAfter(200, 18'000);
        const Solution solution = solve(terrain, {});
        QCOMPARE(solution.verdict, Verdict::Crossable);
        QCOMPARE(solution.ticks, Tick(18'000 + 5 * 40));
    }

    void aWaitIsSeenComingWhereverTheLegsMeet() {
        for (const int rows : {95, 97, 127, 129, 225}) {
            const Terrain terrain = gateAfter(rows, rows * 40 + 10'000);
            QCOMPARE(reachOver(terrain), terrain.rows().end);
        }
    }

    void theReachEndsBeforeWhatNeverOpensInTime() { QCOMPARE(reachOver(gateAfter(300, 179'000)), 299); }

    void theGoalIsInReachJustWhereThereIsARoute() {
        for (Seed seed = 0; seed < 500; ++seed) {
            const RandomCrossing crossing(seed, seed % 2 == 0 ? ChunkShape() : layeredChunks);
            const Row goal = crossing.terrain.rows().end;
            QCOMPARE(reachAheadOfLine({crossing.terrain, crossing.rules, crossing.start(), goal}) == goal,
                     routeFrom(crossing.start(), goal, crossing.terrain, crossing.rules).has_value());
        }
    }
};

LANESMITH_TEST(LongCourseTest)

} // namespace lanesmith::testing

#include "long_course_test.moc"
