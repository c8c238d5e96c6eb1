#include "core/analysis/vetting.h"
#include "tests/core/proof/follower.h"
#include "tests/support/attempts.h"
#include "tests/support/soak.h"
#include "tests/support/test.h"

namespace lanesmith::testing {

/// The samples keep their promise in real runs.
class EndlessTest : public QObject {
    Q_OBJECT

private slots:
    void aClumsyPlayerWhoFollowsTheProofNeverDies_data() {
        QTest::addColumn<QString>("id");
        for (const auto& [id, scenario] : sampleForPlay().scenarios) {
            if (!scenario.level) {
                QTest::newRow(id.c_str()) << id.c_str();
            }
        }
    }

    /// LANESMITH_SOAK=16 makes it 10,000 chunks, of all 64 rolls.
    void aClumsyPlayerWhoFollowsTheProofNeverDies() {
        QFETCH(QString, id);
        Scenario scenario = sampleForPlay().scenarios.at(id.toStdString());
        QVERIFY(scenario.isProven());
        scenario.fairRolls = std::min(scenario.fairRolls, static_cast<int>(cases(4)));
        const SharedPlan plan = planRun(sampleForPlay(), scenario, vetScenario(sampleForPlay(), scenario));

        Seed crossed = 0;
        Tick longest;
        for (Seed seed = 0; seed < (scenario.isFinite() ? cases(8) : 1); ++seed) {
            Follower follower(plan, seed);
            for (Seed chunk = 0; chunk <= cases(625) && !follower.hasEnded(); ++chunk, ++crossed) {
                const QByteArray breach = follower.crossChunk();
                QVERIFY2(breach.isEmpty(), breach + " in chunk " + QByteArray::number(quint64{chunk}));
                if (Dice(seed).with(chunk).within({0, 2}) == 0) {
                    follower.dawdle();
                }
            }
            QCOMPARE(follower.hasEnded(), scenario.isFinite());
            QVERIFY(!follower.run().player().death);
            longest = std::max(longest, follower.run().player().tick);
        }
        qInfo() << crossed << "crossings," << longest.count() / worldLoop.count() << "loops";
        QVERIFY(scenario.isFinite() || longest > worldLoop * 2);
    }
};

LANESMITH_TEST(EndlessTest)

} // namespace lanesmith::testing

#include "endless_test.moc"
