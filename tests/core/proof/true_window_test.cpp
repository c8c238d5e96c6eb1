#include "core/analysis/window_map.h"
#include "core/world/crossing.h"
#include "tests/core/proof/jitter.h"
#include "tests/core/proof/random_passage.h"
#include "tests/support/chunks.h"
#include "tests/support/soak.h"
#include "tests/support/test.h"

namespace lanesmith::testing {

/// The window that designers see does not flatter.
class TrueWindowTest : public QObject {
    Q_OBJECT

    static QByteArray blame(Seed seed, const char* what, const Entry& entry = {}) {
        return QString("seed %1, tick %2: %3").arg(seed).arg(entry.tick.count()).arg(what).toUtf8();
    }

    static Tick trueSlackAt(const Terrain& terrain, const Rules& rules, const Entry& entry) {
        const Rating rating = rate(terrain, rules, entry);
        return rating.crossable() ? rating.trueSlack : -oneTick;
    }

    /// Doors across the field that are first open at `opens`, for that long.
    static std::string doors(int opens, int length) {
        return QString(
                   R"({"kind": "grass", "layers": [{"does": "blocks", "columns": [0, 1, 2, 3, 4, 5, 6, 7, 8],
                          "pulse": {"period": 9000, "on": %1, "offset": %2}}]})")
            .arg(9000 - length)
            .arg(9000 - length - opens)
            .toStdString();
    }

private slots:
    void advisedRoutesSurviveJitterAndTheLine() {
        Seed crossed = 0;
        Seed narrowed = 0;
        Seed widened = 0;
        for (Seed seed = 0; seed < cases(2500); ++seed) {
            const RandomPassage random(seed);
            const Rules& rules = random.rules;
            const Entry entry{random.ticks.begin, random.entrance.nearestTo(0), seed % 5 != 0};
            const Solution solution = solve(random.terrain, rules, entry);
            QVERIFY2(solution.verdict != Verdict::Refuted, blame(seed, "refuted"));
            QVERIFY2(rate(random.terrain, rules, entry) == solution, blame(seed, "the rating"));
            if (!solution.crossable()) {
                continue;
            }
            const Player start =
                startPlayer({entry.tick, -1, entry.column,
                             entry.scroll ? ScrollLine::State::Moving : ScrollLine::State::Removed},
                            random.terrain.width(), rules);
            for (const Jitter jitter : allJitters) {
                const Route route = jittered(solution.advised.route, jitter, solution.trueSlack, entry.tick,
                                             rules.hopCooldown, seed);
                QVERIFY2(hasCrossed(playRoute(start, random.terrain, rules, route), random.terrain),
                         blame(seed, "died"));
            }
            QVERIFY2(entry.scroll || solution.trueSlack >= solution.slack,
                     blame(seed, "narrowed by no line"));
            ++crossed;
            narrowed += solution.trueSlack < solution.slack ? 1 : 0;
            widened += solution.trueSlack > solution.slack ? 1 : 0;
        }
        qInfo() << crossed << "crossed," << narrowed << "narrowed by the line," << widened
                << "widened by waiting";
        QVERIFY(narrowed > cases(10) && widened > cases(10));
    }

    void theNarrowestEntryIsAsItIsRated() {
        Seed compared = 0;
        for (Seed seed = 0; seed < cases(150); ++seed) {
            const RandomPassage random(seed);
            const Rules rules;
            const int column = random.entrance.nearestTo(0);
            const int cell = static_cast<int>(Dice(seed).within({0, WindowMap::cellCount - 1}));
            const Narrowest narrowest = narrowestIn(random.terrain, rules, column, cell);
            QVERIFY(WindowMap::ticksOf(cell).contains(narrowest.entry.tick));
            QVERIFY2(trueSlackAt(random.terrain, rules, narrowest.entry) == narrowest.slack,
                     blame(seed, "at the narrowest", narrowest.entry));
            for (Entry entry{WindowMap::ticksOf(cell).begin, column};
                 narrowest.slack >= Tick(0) && entry.tick < WindowMap::ticksOf(cell).end;
                 entry.tick += Tick(23)) {
                const Tick least = narrowest.slack + Tick(entry.tick < narrowest.entry.tick ? 1 : 0);
                QVERIFY2(trueSlackAt(random.terrain, rules, entry) >= least, blame(seed, "narrower", entry));
                ++compared;
            }
        }
        QVERIFY(compared > cases(500));
    }

    void theMapIsAsEachEntryIsRated() {
        std::set<int> seen;
        for (Seed seed = 0; seed < cases(8); ++seed) {
            const Terrain terrain = RandomCrossing(seed, {{3, 5}, {1, 3}, 3, 2}).terrain;
            const Rules rules;
            const WindowMap map = windowMapOf(terrain, rules, Columns{0b101}).value();
            QVERIFY2(trueSlackAt(terrain, rules, map.worst.entry) == map.worst.slack,
                     blame(seed, "the worst"));
            QVERIFY(map.worstWithWaiting.slack >= map.worst.slack && map.reached[1].empty());
            for (int sample = 0; sample < 20; ++sample) {
                const Dice dice = Dice(seed).with(sample);
                const Entry entry{Tick(dice.within({0, worldLoop.count() - 1})), sample % 2 * 2};
                const auto cell = static_cast<int>(entry.tick.count() / WindowMap::cell.count());
                const Tick least = narrowestIn(terrain, rules, *entry.column, cell).slack;
                const int reached = map.reached[*entry.column][cell];
                QVERIFY2(std::ranges::upper_bound(map.levels, least) - map.levels.begin() == reached,
                         blame(seed, "the level", entry));
                QVERIFY2(trueSlackAt(terrain, rules, entry) >= least && least >= map.worst.slack,
                         blame(seed, "narrower", entry));
                seen.insert(reached);
            }
        }
        QVERIFY(seen.size() > 3);
    }

    void aWindowThatOpensAsTheLineArrivesIsNarrow() {
        // The line passes the row before the chunk in tick 2922, which is the last for the hop.
        const Terrain terrain = terrainOf(doors(2918, 2000));
        const Solution solution = solve(terrain, {});
        QCOMPARE(solution.slack, maxSlack);
        QCOMPARE(solution.trueSlack, Tick(2));
        QCOMPARE(solution.windowMs(), 16);
        QCOMPARE(trueFairnessOf(terrain, {}, {}, Tick(3)), Fairness::Tight);
        QCOMPARE(trueFairnessOf(terrain, {}, {}, Tick(2)), Fairness::Comfortable);
    }

    void withoutALineWaitingIsFree() {
        // A door that is open for a moment at tick 100, and for long much later.
        const Terrain terrain = terrainOf(R"({"kind": "grass", "layers": [
            {"does": "blocks", "columns": [0, 1, 2, 3], "pulse": {"period": 9000, "on": 8000, "offset": 0}},
            {"does": "blocks", "columns": [4, 5, 6, 7, 8], "pulse": {"period": 9000, "on": 8989, "offset": -111}}]})");
        const Rules standing{.scrollGears = {{Distance(0), Speed(0)}}};
        QCOMPARE(rate(terrain, {}, {}).trueSlack, Tick(5));
        for (const Rating& rating : {rate(terrain, {}, {.scroll = false}), rate(terrain, standing, {})}) {
            QCOMPARE(rating.slack, Tick(5));
            QCOMPARE(rating.trueSlack, maxSlack);
        }
    }

    void aRouteThatTheSimulationRefutesIsLoud() {
        Terrain terrain = terrainOf(R"({"kind": "grass", "blocked": [4]})");
        QCOMPARE(solve(terrain, {}).verdict, Verdict::Crossable);
        terrain.at(0).footholds = Columns::upTo(9);
        QCOMPARE(solve(terrain, {}).verdict, Verdict::Refuted);
    }
};

LANESMITH_TEST(TrueWindowTest)

} // namespace lanesmith::testing

#include "true_window_test.moc"
