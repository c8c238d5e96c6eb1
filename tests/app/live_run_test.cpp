#include "app/playtest/chase_camera.h"
#include "app/playtest/live_run.h"
#include "tests/support/attempts.h"
#include "tests/support/scenarios.h"
#include "tests/support/test.h"

namespace lanesmith::testing {

class LiveRunTest : public QObject {
    Q_OBJECT

    static void play(LiveRun& live, double seconds) {
        live.advance(seconds, [](const RunEvent&) {});
    }

    static RunSetup meadow() {
        return {planRun(projectOf(R"("pool": [{"tag": "t"}])", {{"a", R"({"kind": "grass"})"}}), "s")};
    }

private slots:
    void theSameHopsGiveTheSameStateAtAnyFrameRate_data() {
        QTest::addColumn<QList<double>>("frames");
        for (const int rate : {30, 60, 144, 240}) {
            QTest::addRow("%d fps", rate) << QList<double>{1.0 / rate};
        }
        QTest::newRow("uneven") << QList<double>{0.001, 0.1, 0.0167, 0.0021, 0.043};
    }

    void theSameHopsGiveTheSameStateAtAnyFrameRate() {
        QFETCH(QList<double>, frames);
        const SharedPlan plan = planRun(sampleForPlay(), "endless");
        for (Seed seed = 0; seed < 10; ++seed) {
            const Attempt attempt = wanderThrough(plan, seed);
            LiveRun live({.plan = plan, .seed = seed, .watched = attempt});
            for (qsizetype frame = 0; !live.isOver(); ++frame) {
                play(live, frames[frame % frames.size()]);
            }
            QCOMPARE(live.run().stateHash(), attempt.outcome.stateHash);
        }
    }

    void everyKeyPressedDuringTheCooldownIsUsedAsSoonAsItMayBe() {
        LiveRun live(meadow());
        Route expected;
        for (const Hop hop : {Hop::Up, Hop::Left, Hop::Up, Hop::Right, Hop::Down, Hop::Up}) {
            live.press(hop);
            expected.push_back({Tick(40) * std::ssize(expected), hop});
        }
        play(live, 1);
        QVERIFY(live.recorder().hops() == expected);
    }

    void aHopFacesItsWayAndStretchesAndThenSquashes() {
        LiveRun live(meadow());
        live.press(Hop::Left);
        play(live, 0.055);
        const Figure inTheAir = live.figure();
        QVERIFY(inTheAir.lift > 0.3F && inTheAir.stretch.y() > 1.1F && inTheAir.x > 3.5 && inTheAir.x < 4.5);
        play(live, 0.118);
        const Figure landed = live.figure();
        QVERIFY(landed.stretch.y() < 0.9F);
        QCOMPARE(landed.turn, 90.0F);
    }

    void theCameraWaitsForTheFirstHopAndThenKeepsUpWithADash() {
        LiveRun live(meadow());
        ChaseCamera camera(live.player(), {});
        const double atFirst = camera.framing().centreRow;
        for (int frame = 0; frame < 1200; ++frame) {
            if (frame < 300) {
                QCOMPARE(camera.framing().centreRow, atFirst);
            } else {
                live.press(Hop::Up);
            }
            play(live, 1.0 / 60);
            camera.follow(live.player(), {}, 1.0 / 60);
            const Framing framing = camera.framing();
            QVERIFY(std::abs(static_cast<double>(live.player().row) - framing.centreRow) <
                    framing.rowCount / 2 - 1);
        }
        QVERIFY(live.player().row > 100);
    }
};

LANESMITH_TEST(LiveRunTest)

} // namespace lanesmith::testing

#include "live_run_test.moc"
