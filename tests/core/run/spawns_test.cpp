#include "core/run/stream.h"
#include "tests/support/scenarios.h"
#include "tests/support/test.h"

#include <QPointF>

#include <cmath>

namespace lanesmith::testing {

class SpawnsTest : public QObject {
    Q_OBJECT

    using Objects = std::vector<WorldObject>;

    static std::string meadow(int rows = 10) {
        std::string lanes = R"({"kind": "grass"})";
        while (--rows > 0) {
            lanes += R"(, {"kind": "grass"})";
        }
        return lanes;
    }

    static Project endlessOf(const std::string& lanes, const std::string& scatter = "") {
        return projectOf(R"("pool": [{"tag": "t"}], "scatter": [)" + scatter + "]", {{"a", lanes}});
    }

    /// The standing spawns of each of a run's first chunks. Their names last until the next call.
    std::vector<Objects> spawnsOf(const Project& project, int chunks) {
        m_plan = planRun(project, "s");
        std::vector<Objects> spawns;
        for (Stream stream(m_plan, 1); std::ssize(spawns) < chunks && stream.placeNext();
             stream.retireOldest()) {
            spawns.emplace_back(stream.standingSpawns().begin(), stream.standingSpawns().end());
        }
        return spawns;
    }

    Objects allSpawnsOf(const Project& project, int chunks) {
        Objects all;
        for (const Objects& objects : spawnsOf(project, chunks)) {
            all.insert(all.end(), objects.begin(), objects.end());
        }
        return all;
    }

    static bool isAbout(std::int64_t count, double expected) {
        return std::abs(static_cast<double>(count) - expected) < 4 * std::sqrt(expected);
    }

    static QPointF centreOf(const WorldObject& object) {
        return {inTiles(object.extent.begin + object.extent.end) / 2,
                inTiles(oneTile * object.row + object.ahead)};
    }

    static double apart(const WorldObject& a, const WorldObject& b) {
        const QPointF between = centreOf(b) - centreOf(a);
        return std::hypot(between.x(), between.y());
    }

    SharedPlan m_plan;

private slots:
    void aSpawnPointRollsItsChanceAndThenItsTable() {
        Project project =
            endlessOf(R"({"kind": "grass", "spawns": [{"column": 2, "table": "coins", "chance": 0.4}]})");
        project.settings.itemTables[0].items = {{"coin", 3}, {"gem", 1, 10}, {"never", 0}};
        const Objects objects = allSpawnsOf(project, 5000);
        QVERIFY(isAbout(std::ranges::count(objects, ObjectKind::Coin, &WorldObject::kind), 1500));
        QVERIFY(isAbout(std::ranges::count(objects, "gem", &WorldObject::name), 500));
        QCOMPARE(std::ranges::count(objects, "never", &WorldObject::name), 0);
        QCOMPARE(std::ranges::count(objects, oneTile * 2, [](const auto& each) { return each.extent.begin; }),
                 std::ssize(objects));
    }

    void eachLogRollsItsOwnPickupAndKeepsIt() {
        const Project project = endlessOf(R"({"kind": "river", "direction": "right", "speed": 3, "cycle": 1,
            "length": 3, "spawns": [{"log_tile": 1, "table": "coins", "chance": 0.5}]})");
        const Stream stream = streamOf(planRun(project, "s"), 0, 1);
        Objects before;
        Objects after;
        stream.collectSpawns({3, 4}, {Distance(0), oneTile * 5000}, Tick(0), before);
        stream.collectSpawns({3, 4}, {oneTile * 3, oneTile * 5003}, Tick(300), after);
        QVERIFY(isAbout(std::ssize(before), 500));
        for (WorldObject& object : before) {
            object.extent = {object.extent.begin + oneTile * 3, object.extent.end + oneTile * 3};
        }
        QVERIFY(before == after);
    }

    void aSlotShowsOneCombinationThatFits() {
        Project project = endlessOf(R"({"kind": "grass", "props": [{"column": -4, "size": 3}]})");
        project.settings.propCombinations = {
            {"", 1, {{"sign"}}}, {"", 3, {{"lamp"}, {"bench", 2}}}, {"", 50, {{"barn", 4}}}};
        std::map<std::string, int> shown;
        for (const Objects& props : spawnsOf(project, 2000)) {
            std::string names;
            for (const WorldObject& prop : props) {
                names += std::string(prop.name) + '@' + std::to_string(columnAt(prop.extent.begin));
            }
            ++shown[names];
        }
        QCOMPARE(shown.size(), 2U);
        QVERIFY(isAbout(shown["sign@-3"], 500) && isAbout(shown["lamp@-4bench@-3"], 1500));
    }

    void scatterFillsItsAreaWithEveryVariantAndSize() {
        const Objects objects =
            allSpawnsOf(endlessOf(meadow() + R"(, {"kind": "road"})", R"({"scenery": "bush", "count": 3,
            "across": {"min": -4, "max": -1}, "variant": {"min": 2, "max": 4}, "size": {"min": 0.2, "max": 0.6},
            "clearance": 0.1, "from_start": true})"),
                        500);
        QCOMPARE(objects.size(), 1500U);
        std::set<Row> lanes;
        std::set<std::int64_t> sizes;
        for (const WorldObject& object : objects) {
            QVERIFY(centreOf(object).x() >= -4 && centreOf(object).x() <= -1);
            lanes.insert((object.row - 3) % 11);
            sizes.insert(object.scale);
        }
        QVERIFY(lanes.size() == 10 && !lanes.contains(10));
        QVERIFY(sizes.size() > 300 && *sizes.begin() >= 200 && *sizes.rbegin() <= 600);
        for (const int variant : {2, 3, 4}) {
            QVERIFY(isAbout(std::ranges::count(objects, variant, &WorldObject::variant), 500));
        }
    }

    void aWalkStepsWithinItsAngleAndDistance() {
        int steps = 0;
        for (const Objects& walk :
             spawnsOf(endlessOf(meadow(30), R"({"scenery": "stone", "placement": "walk", "count": 5,
            "size": 0.001, "angle": {"min": 45, "max": 135}, "distance": {"min": 1.5, "max": 2.5}})"),
                      200)) {
            for (std::size_t nth = 1; nth < walk.size(); ++nth, ++steps) {
                const QPointF step = centreOf(walk[nth]) - centreOf(walk[nth - 1]);
                QVERIFY(apart(walk[nth - 1], walk[nth]) > 1.49 && apart(walk[nth - 1], walk[nth]) < 2.52);
                QVERIFY(step.y() > std::abs(step.x()) - 0.01);
            }
        }
        QVERIFY(steps > 500);
    }

    void scatterStaysOutOfTheOpeningViewAndItsMargin() {
        // The view reaches 16 rows from 2.435 behind the player, and 4 tiles past a field of 9.
        const Objects objects =
            allSpawnsOf(endlessOf(meadow(), R"({"scenery": "bush", "count": 60, "size": 0.2,
            "clearance": 0, "across": {"min": -10, "max": 4}})"),
                        3);
        const auto count = [&](auto isSo) { return std::ranges::count_if(objects, isSo, centreOf); };
        QCOMPARE(count([](QPointF at) { return at.y() < 13.565 + 1.6 && at.x() > -4 - 1.7; }), 0);
        QVERIFY(count([](QPointF at) { return at.y() < 13; }) > 10);
        QVERIFY(count([](QPointF at) { return at.y() < 18 && at.x() > 0; }) > 0);
    }

    void scatterKeepsItsClearanceAndGivesUpWhenThereIsNoRoom() {
        const std::string trees = R"({"kind": "grass", "blocked": [0, 1, 2, 3]})";
        const auto crowded = endlessOf(trees + "," + trees + "," + trees, R"({"scenery": "bush",
            "count": 64, "size": 0.2, "clearance": 1.2, "from_start": true})");
        for (const Objects& objects : spawnsOf(crowded, 50)) {
            QVERIFY(!objects.empty() && objects.size() < 8);
            for (const WorldObject& object : objects) {
                QVERIFY(centreOf(object).x() >= 5.199);
                QCOMPARE(std::ranges::count_if(objects,
                                               [&](const auto& other) { return apart(object, other) < 1.2; }),
                         1);
            }
        }
    }

    void oneInThirtyFiveHasACompanionBesideIt() {
        int pairs = 0;
        for (const Objects& objects : spawnsOf(endlessOf(meadow(3), R"({"scenery": "flower", "clearance": 0,
            "from_start": true, "companion": {"scenery": "bee", "one_in": 35, "distance": 0.75}})"),
                                               14'000)) {
            if (objects.size() == 2) {
                QCOMPARE(objects[1].name, "bee");
                QCOMPARE(apart(objects[0], objects[1]), 0.75);
                ++pairs;
            }
        }
        QVERIFY(isAbout(pairs, 400));
    }

    void scatteredPickupsLieWhereThePlayerCanStandAndNothingBlocks() {
        const std::string lanes =
            R"({"kind": "grass", "blocked": [0, 1, 2, 3, 4, 5, 6, 7]}, {"kind": "pond", "pads": [8]}, {"kind": "river"})";
        const Project strewn = endlessOf(
            lanes,
            R"({"table": "coins", "count": 9, "on": ["grass", "pond", "river"]}, {"scenery": "boulder", "count": 9, "clearance": 0})");
        int coins = 0;
        for (const WorldObject& object : allSpawnsOf(strewn, 100)) {
            coins += static_cast<int>(isPickup(object.kind));
            QVERIFY(!isPickup(object.kind) || (object.extent.begin == oneTile * 8 && object.row % 3 != 2));
        }
        QVERIFY(coins > 100);

        const Terrain with = streamOf(planRun(strewn, "s"), 1, 20).terrain();
        const Terrain without = streamOf(planRun(endlessOf(lanes), "s"), 1, 20).terrain();
        for (Row row = 0; row < with.rows().end; ++row) {
            QVERIFY(with[row] == without[row]);
        }
    }
};

LANESMITH_TEST(SpawnsTest)

} // namespace lanesmith::testing

#include "spawns_test.moc"
