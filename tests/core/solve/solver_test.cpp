#include "core/analysis/obstacle_text.h"
#include "core/format/chunk_file.h"
#include "core/format/project_file.h"
#include "core/solve/solver.h"
#include "core/world/crossing.h"
#include "tests/support/chunks.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace lanesmith::testing {

class SolverTest : public QObject {
    Q_OBJECT

    static std::string grass(int count) {
        std::string lanes;
        for (int lane = 0; lane < count; ++lane) {
            lanes += R"({"kind": "grass"},)";
        }
        return lanes;
    }

    /// A river whose first log gets to the field at about `tick`.
    static std::string lateLog(int tick) {
        return R"({"kind": "river", "direction": "right", "speed": 2, "cycle": 1, "length": 2, "interval": 90000,
                   "offset": )" +
               std::to_string(300 - tick) + "}";
    }

private slots:
    void matchesTheReference_data() {
        QTest::addColumn<QString>("file");
        QTest::newRow("format 1") << "crossings.json";
        QTest::newRow("format 2") << "layers.json";
    }

    void matchesTheReference() {
        QFETCH(QString, file);
        const QString path = referencePath(file);
        SKIP_WITHOUT_REFERENCE(path);
        const QJsonArray cases = QJsonDocument::fromJson(contentsOf(path)).array();
        QVERIFY(!cases.empty());
        for (const auto& value : cases) {
            const QJsonObject wanted = value.toObject();
            const QByteArray name = wanted["name"].toString().toUtf8();
            const auto chunk =
                readChunk(QJsonDocument(wanted["chunk"].toObject()).toJson().toStdString(), "case");
            const QJsonDocument project(QJsonObject{{"format", 2}, {"rules", wanted["rules"].toObject()}});
            const Rules rules = readProjectSettings(project.toJson().toStdString(), "case").value->rules;
            QVERIFY2(chunk.diagnostics.empty() && errorsIn(*chunk.value, rules, "").empty(), name);
            const Solution solution = solve(rollChunk(*chunk.value, 0), rules,
                                            {.tick = Tick(wanted["at"].toInteger()), .scroll = false});
            QVERIFY2(nameOf(solution.verdict) == wanted["verdict"].toString().toStdString(), name);
            QVERIFY2(solution.ticks.count() == wanted["ticks"].toInteger(), name);
            QVERIFY2(wanted.contains("min_slack") ? solution.slack.count() >= wanted["min_slack"].toInteger()
                                                  : solution.slack.count() == wanted["slack"].toInteger(),
                     name);
        }
    }

    void noLanesTakeOneHop() {
        const Solution solution = solve(Terrain(), {}, {Tick(-7)});
        QVERIFY(solution.route == (Route{{Tick(-7), Hop::Up}}));
        QCOMPARE(solution.ticks, Tick(0));
        QCOMPARE(solution.windowMs(), 1003);
        const Distance x = columnCentre(4);
        QVERIFY(solution.trail == (Trail{{Tick(-7), -1, x}, {Tick(-7), -1, x}, {Tick(-7), 0, x}}));
    }

    void theLargestChunkIsSolved() {
        Chunk chunk{.statedWidth = limits::maxWidth};
        for (int key = 0; key < limits::maxLanes; ++key) {
            chunk.lanes.emplace_back(plainLane(key % 3 == 0 ? LaneKind::River : LaneKind::Road)).key = key;
        }
        const Entry entry{.tick = Tick(limits::maxTick)};
        QCOMPARE(solve(rollChunk(chunk, 1), {}, entry).verdict, Verdict::Crossable);
        chunk.lanes.back() = laneOf(R"({"kind": "pond"})");
        QCOMPARE(solve(rollChunk(chunk, 1), {}, entry).obstacle->furthestRow, 254);
    }

    void aRiderHopsBackInTheTickOfBeingCarriedOff() {
        const Terrain terrain = terrainOf(R"({"kind": "river", "direction": "right", "speed": 2, "cycle": 1,
                                              "length": 3, "interval": 9000, "offset": 0})");
        // The front tile's centre is one tick short of the right edge.
        const Player rider{.tick = Tick(1724),
                           .row = 0,
                           .x = oneTile * 9 - Distance(2000),
                           .nextHop = Tick(1725),
                           .startRow = -1,
                           .line = {ScrollLine::State::Removed}};
        QVERIFY(routeFrom(rider, 1, terrain, {}) == (Route{{Tick(1725), Hop::Left}, {Tick(1765), Hop::Up}}));
    }

    void hangingBackKeepsTheLineSlow() {
        // Running up to the river to wait there would bring the line along too soon.
        for (const int tick : {6000, 7500}) {
            const Terrain terrain = terrainOf(grass(8) + lateLog(tick));
            const Solution solution = solve(terrain, {});
            QCOMPARE(solution.verdict, Verdict::Crossable);
            QCOMPARE(solution.ticks, solve(terrain, {}, {.scroll = false}).ticks);
        }
    }

    void aWaitThatOnlyTheSlowestLineAllowsIsUnproven() {
        Rules rules;
        rules.scrollMaxLead = oneTile / 2;
        const Terrain terrain = terrainOf(grass(2) + lateLog(4000));
        QCOMPARE(solve(terrain, rules).verdict, Verdict::Unproven);
        QCOMPARE(solve(terrain, rules, {.scroll = false}).verdict, Verdict::Crossable);
    }

    void saysWhatStopsThePlayer_data() {
        QTest::addColumn<QString>("lanes");
        QTest::addColumn<int>("furthest");
        QTest::addColumn<QString>("words");
        QTest::newRow("wall") << R"({"kind": "pond", "pads": [1]}, {"kind": "grass", "blocked": [1]})" << 0
                              << "Trees and rocks in lane 1";
        QTest::newRow("water") << R"({"kind": "pond"})" << -1 << "No lily pad of lane 0";
        QTest::newRow("stream")
            << R"({"kind": "road"}, {"kind": "road", "speed": 3, "cycle": 1, "interval": 220})" << 0
            << "lane 1 is an endless stream";
        QTest::newRow("logs") << R"({"kind": "pond", "pads": [7]},
            {"kind": "river", "direction": "right", "length": 1}, {"kind": "pond", "pads": [0]})"
                              << 1 << "No log in lane 1 carries";
        QTest::newRow("line") << QString::fromStdString(grass(1) + lateLog(9000)) << 0 << "scroll line";
        QTest::newRow("a named layer") << R"({"kind": "grass"}, {"kind": "grass", "layers": [
            {"does": "kills", "thing": "snake", "cycle": 1, "interval": 3000},
            {"does": "kills", "thing": "spikes", "columns": [0, 1, 2, 3, 4, 5, 6, 7, 8], "pulse": {"on": 870}}]})"
                                       << 0 << "Because of the spikes in lane 1, the player";
        QTest::newRow("two halves of a wall") << R"({"kind": "grass", "blocked": [0, 1, 2, 3], "layers": [
            {"does": "blocks", "thing": "bollard", "columns": [4, 5, 6, 7, 8]}]})"
                                              << -1 << "the bollard in lane 0";
        QTest::newRow("a pulse") << R"({"kind": "river", "thing": "turtles", "pulse": {"on": 39}})" << -1
                                 << "the turtles in lane 0";
        QTest::newRow("a layer without a name")
            << R"({"kind": "road", "layers": [{"does": "kills", "columns": [0, 1, 2, 3, 4, 5, 6, 7, 8]}]})"
            << -1 << "killing layer 0 in lane 0";
        QTest::newRow("named traffic")
            << R"({"kind": "road", "thing": "forklift", "speed": 3, "cycle": 1, "interval": 160})" << -1
            << "lane 0 (forklift) is an endless stream";
        QTest::newRow("a belt") << R"({"kind": "belt", "speed": 90})" << -1 << "The belt in lane 0 carries";
    }

    void saysWhatStopsThePlayer() {
        QFETCH(QString, lanes);
        QFETCH(int, furthest);
        QFETCH(QString, words);
        const Solution solution = solve(terrainOf(lanes.toStdString()), {});
        QCOMPARE(solution.verdict, Verdict::Impossible);
        QCOMPARE(solution.obstacle->furthestRow, furthest);
        const std::string text = obstacleText(*solution.obstacle, chunkOf(lanes.toStdString()));
        QVERIFY2(QString::fromStdString(text).contains(words), text.c_str());
    }

    void theTightestHopIsAtTheTightLane() {
        const Solution solution = solve(terrainOf(R"({"kind": "rail"}, {"kind": "grass"},
            {"kind": "road", "speed": 3, "cycle": 1, "interval": 280}, {"kind": "grass"}, {"kind": "rail"})"),
                                        {});
        QCOMPARE(solution.slack, Tick(15));
        QCOMPARE(solution.safe.trail[2 * solution.safe.tightestHop + 2].row, 2);
    }

    void aStoppedSearchClaimsNothing() {
        std::stop_source source;
        source.request_stop();
        QCOMPARE(solve(terrainOf(R"({"kind": "road"})"), {}, {}, source.get_token()).verdict,
                 Verdict::Unproven);
    }

    void windowsAndSlackConvertExactly() {
        for (std::int64_t milliseconds = 4; milliseconds <= 1000; ++milliseconds) {
            QVERIFY(windowMs(slackForWindow(milliseconds)) >= milliseconds);
            QVERIFY(windowMs(slackForWindow(milliseconds) - oneTick) < milliseconds);
        }
    }
};

LANESMITH_TEST(SolverTest)

} // namespace lanesmith::testing

#include "solver_test.moc"
