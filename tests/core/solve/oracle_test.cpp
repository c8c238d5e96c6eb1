#include "core/solve/line_forecast.h"
#include "core/world/crossing.h"
#include "tests/core/solve/oracle.h"
#include "tests/support/random_crossing.h"
#include "tests/support/soak.h"
#include "tests/support/test.h"

namespace lanesmith::testing {

class OracleTest : public QObject {
    Q_OBJECT

    static Player unchased(Player player) {
        player.line.state = ScrollLine::State::Removed;
        return player;
    }

    /// What the oracle finds wrong with the verdict and the time; empty if nothing.
    static QByteArray objection(const RandomCrossing& crossing, const Player& start,
                                const Solution& solution) {
        const auto& [rules, terrain, entry] = crossing;
        const Tick first = start.tick + oneTick;
        const auto arrival = oracleArrival(terrain, rules, {start, terrain.rows().end, first + Tick(18'000)});
        if (arrival.has_value() == (solution.verdict == Verdict::Impossible)) {
            return "the verdict";
        }
        const bool chased = start.line.state != ScrollLine::State::Removed;
        if (!solution.crossable()) {
            return arrival && !chased ? "unproven without a line" : "";
        }
        const Player end = playRoute(start, terrain, rules, solution.route);
        if (!hasCrossed(end, terrain) || end.tick != first + solution.ticks) {
            return "the route";
        }
        const Course course{terrain, rules, start, terrain.rows().end};
        const bool lineMayDelay = chased && rules != Rules{};
        return end.tick == *arrival || (lineMayDelay && end.tick > *arrival && end.tick <= course.timeLimit())
                   ? ""
                   : "the time";
    }

    static QByteArray blame(Seed seed, const QByteArray& what) {
        return "seed " + QByteArray::number(quint64{seed}) + ": " + what;
    }

    /// Every other one has layers.
    static RandomCrossing eitherSort(Seed seed) {
        return RandomCrossing(seed / 2, seed % 2 == 0 ? ChunkShape() : layeredChunks);
    }

    static void compareVerdicts(const ChunkShape& shape, Seed count) {
        std::array<Seed, verdictNames.size()> seen{};
        for (Seed seed = 0; seed < cases(count); ++seed) {
            const RandomCrossing crossing(seed, shape);
            const Solution solution = solve(crossing.terrain, crossing.rules, crossing.entry);
            // Proving a plain wall tick by tick is slow and shows little, so only some are.
            if (solution.obstacle && solution.obstacle->kind == Obstacle::Kind::Wall && seed % 8 != 0) {
                continue;
            }
            const QByteArray wrong = objection(crossing, crossing.start(), solution);
            QVERIFY2(wrong.isEmpty(), blame(seed, wrong));
            ++seen[static_cast<std::size_t>(solution.verdict)];
        }
        qInfo() << seen[0] << "crossable," << seen[1] << "impossible," << seen[2] << "unproven";
        QVERIFY(seen[0] > count / 2 && seen[1] > count / 20);
    }

    static void compareSlack(const ChunkShape& shape, Seed count) {
        for (Seed seed = 0; seed < cases(count); ++seed) {
            const RandomCrossing crossing(seed, shape);
            const auto& [rules, terrain, entry] = crossing;
            const Solution solution = solve(terrain, rules, entry);
            if (!solution.crossable()) {
                continue;
            }
            const Tick patience(std::max<Row>(900, 30 * terrain.rows().size()));
            OracleQuery query{unchased(crossing.start()), terrain.rows().end,
                              entry.tick + solution.ticks + patience, solution.slack};
            QVERIFY2(oracleArrival(terrain, rules, query) == solution.safe.route.back().tick,
                     blame(seed, "too much"));
            query.slack += oneTick;
            QVERIFY2(solution.slack == maxSlack || !oracleArrival(terrain, rules, query),
                     blame(seed, "too little"));
        }
    }

private slots:
    void verdictsAndTimesAgree() { compareVerdicts({}, 2000); }
    void theyAgreeOnLongAndWideChunks() { compareVerdicts(longChunks, 60); }
    void theyAgreeOnPulsesLayersAndBelts() { compareVerdicts(layeredChunks, 3000); }
    void theyAgreeOnLongChunksOfThose() { compareVerdicts(longLayeredChunks, 60); }
    void theSlackIsTheLargestThereIs() { compareSlack({}, 400); }
    void soIsThatOfLongAndWideChunks() { compareSlack(longChunks, 16); }

    void soIsThatOfPulsesLayersAndBelts() { compareSlack(layeredChunks, 600); }
    void soIsThatOfLongChunksOfThose() { compareSlack(longLayeredChunks, 16); }

    void anyStateOfPlayIsSolved() {
        int onLogs = 0;
        for (Seed seed = 0; seed < cases(1200); ++seed) {
            const RandomCrossing crossing = eitherSort(seed);
            const auto& [rules, terrain, entry] = crossing;
            Route route = solve(terrain, rules, entry).route;
            if (route.size() < 2) {
                continue;
            }
            route.resize(Dice(seed).within({1, std::ssize(route) - 1}));
            Player player = playRoute(crossing.start(), terrain, rules, route);
            for (std::int64_t idle = Dice(seed).with(1).within({0, 90}); idle > 0; --idle) {
                step(player, terrain, rules, std::nullopt);
            }
            const Solution solution = solveFrom(player, terrain.rows().end, terrain, rules);
            if (player.death) {
                QCOMPARE(solution.verdict, Verdict::Impossible);
                continue;
            }
            const QByteArray wrong = objection(crossing, player, solution);
            QVERIFY2(wrong.isEmpty(), blame(seed, wrong));
            QVERIFY(routeFrom(player, terrain.rows().end, terrain, rules).value_or(Route{}) ==
                    solution.route);
            onLogs += terrain[player.row].kind == LaneKind::River ? 1 : 0;
        }
        QVERIFY(onLogs > 20);
    }

    void jitteredSafeRoutesSurvive() {
        for (Seed seed = 0; seed < cases(4000); ++seed) {
            const RandomCrossing crossing = eitherSort(seed);
            const auto& [rules, terrain, entry] = crossing;
            const Solution solution = solve(terrain, rules, entry);
            for (int attempt = 0; attempt < 4 && solution.crossable(); ++attempt) {
                Route route = solution.safe.route;
                Tick ready = entry.tick;
                for (TimedHop& hop : route) {
                    const Dice dice = Dice(seed).with(attempt).with(hop.tick.count());
                    const Tick off =
                        attempt == 0 ? Tick(dice.within({-solution.slack.count(), solution.slack.count()}))
                                     : solution.slack * dice.within({-1, 1}, 2);
                    hop.tick = std::max(ready, hop.tick + off);
                    ready = hop.tick + rules.hopCooldown;
                }
                QVERIFY2(hasCrossed(playRoute(unchased(crossing.start()), terrain, rules, route), terrain),
                         blame(seed, "died"));
            }
        }
    }

    void theShortAnswersMatchTheFullOne() {
        for (Seed seed = 0; seed < cases(4000); ++seed) {
            const auto& [rules, terrain, entry] = eitherSort(seed);
            const Rating rating = rate(terrain, rules, entry);
            QVERIFY2(rating == solve(terrain, rules, entry), blame(seed, "the rating"));
            QVERIFY2(fairnessOf(terrain, rules, entry, rating.slack) ==
                         (rating.crossable() ? Fairness::Comfortable : Fairness::Closed),
                     blame(seed, "at its slack"));
            if (rating.crossable() && rating.slack < maxSlack) {
                QCOMPARE(fairnessOf(terrain, rules, entry, rating.slack + oneTick), Fairness::Tight);
            }
        }
    }

    void theLineIsForecastToTheUnit() {
        for (Seed seed = 0; seed < cases(500); ++seed) {
            const Rules rules = RandomCrossing(seed).rules;
            const Row row = Dice(seed).within({0, 12});
            const ScrollLine start{ScrollLine::State::Moving, -rules.scrollStart};
            ScrollLine line = start;
            for (Tick ticks = oneTick; ticks < Tick(2000) && !line.hasPassed(row); ticks += oneTick) {
                line.advance(row, rules);
                QCOMPARE(lineAfter(start, row, ticks, rules).position, line.position);
            }
        }
    }
};

LANESMITH_TEST(OracleTest)

} // namespace lanesmith::testing

#include "oracle_test.moc"
