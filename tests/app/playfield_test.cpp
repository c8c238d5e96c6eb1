#include "app/playfield/playfield.h"
#include "app/playtest/game.h"
#include "tests/app/open_project.h"
#include "tests/support/scenarios.h"

namespace lanesmith::testing {

class PlayfieldTest : public QObject {
    Q_OBJECT

    Headless m_application;

    /// The ground that the picture shows, as tiles across and rows along.
    static QRectF groundShownBy(const Playfield& playfield) {
        QPolygonF corners;
        for (const QPointF corner : QPolygonF(QRectF({}, playfield.size()))) {
            const Spot spot = playfield.camera().groundAt(corner);
            corners << QPointF(spot.x, spot.row);
        }
        return corners.boundingRect();
    }

private slots:
    void noRowAppearsOrVanishesInThePicture_data() {
        QTest::addColumn<QSizeF>("window");
        QTest::addColumn<int>("width");
        QTest::newRow("widest") << QSizeF(5120, 1080) << 9;
        QTest::newRow("upright") << QSizeF(1080, 1920) << 9;
        QTest::newRow("upright and wide field") << QSizeF(1080, 1920) << 64;
    }

    void noRowAppearsOrVanishesInThePicture() {
        QFETCH(QSizeF, window);
        QFETCH(int, width);
        Project project =
            projectOf(R"("active_chunks": 1, "pool": [{"tag": "t"}])", {{"a", R"({"kind": "grass"})"}});
        project.chunks["a"].statedWidth = width;
        Game game;
        game.play({.plan = planRun(project, "s"), .start = Start{.row = 500}});
        Playfield playfield;
        playfield.setSize(window);
        playfield.setStage(&game);
        for (int hop = 0; hop < 40; ++hop) {
            game.press(Qt::Key_Up);
            game.advance(0.14);
            playfield.updatePolish();
            QVERIFY(game.terrain().rows().contains(qRound(groundShownBy(playfield).top()) - 1));
            QVERIFY(game.terrain().rows().contains(qRound(groundShownBy(playfield).bottom()) + 1));
        }
    }

    void theLongestTrainComesAndGoesOutsideTheWidestPicture() {
        const std::string rail =
            R"({"kind": "rail", "direction": "right", "length": 256, "speed": 200, "period": 900})";
        Game game;
        game.play({planRun(projectOf(R"("sequence": ["a"])", {{"a", rail}}), "s")});
        Playfield playfield;
        playfield.setSize({5120, 1080});
        playfield.setStage(&game);
        int changes = 0;
        bool wasDrawn = false;
        for (int tick = 0; tick < 950; ++tick) {
            game.advance(1.0 / ticksPerSecond);
            playfield.updatePolish();
            const QRectF shown = groundShownBy(playfield);
            std::vector<WorldObject> inPicture;
            game.stream().collect(
                {3, 4}, {milliTiles(qRound(1000 * shown.left())), milliTiles(qRound(1000 * shown.right()))},
                game.now().tick, inPicture);
            const bool drawn = !playfield.sketch().instancesOf(Shape::Engine).empty();
            QVERIFY(drawn || inPicture.empty());
            changes += static_cast<int>(std::exchange(wasDrawn, drawn) != drawn);
        }
        QVERIFY(changes >= 2);
    }

    void aPickupIsDrawnUntilItIsTakenAndCountsOnce() {
        Game game;
        game.play(
            {planRun(projectOf(R"("safe_rows": 1, "sequence": ["a"])",
                               {{"a", R"({"kind": "grass", "spawns": [{"column": 4, "table": "coins"}]})"}}),
                     "s")});
        Playfield playfield;
        playfield.setSize({1280, 720});
        playfield.setStage(&game);
        playfield.updatePolish();
        QCOMPARE(playfield.sketch().instancesOf(Shape::Coin).size(), 1U);
        for (const int key : {Qt::Key_Up, Qt::Key_Down, Qt::Key_Up}) {
            game.press(key);
        }
        game.advance(1);
        playfield.updatePolish();
        QCOMPARE(playfield.sketch().instancesOf(Shape::Coin).size(), 0U);
        QCOMPARE(game.scoreboard()->property("coins"), 1);
        QCOMPARE(game.scoreboard()->property("score"), 1);
    }

    void particlesComeFromAFixedPoolAndExpire() {
        Particles particles;
        for (int burst = 0; burst < 50; ++burst) {
            particles.add(Burst::Splash, {}, Tick(0));
        }
        const auto drawnAt = [&](Tick tick) {
            Sketch sketch;
            particles.sketch(sketch, {tick});
            return sketch.instancesOf(Shape::Block).size();
        };
        QCOMPARE(drawnAt(Tick(10)), Particles::capacity);
        QCOMPARE(drawnAt(Tick(600)), 0U);
    }
};

LANESMITH_TEST(PlayfieldTest)

} // namespace lanesmith::testing

#include "playfield_test.moc"
