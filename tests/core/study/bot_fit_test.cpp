#include "core/study/bot_fit.h"
#include "core/study/excerpt.h"
#include "tests/support/attempts.h"
#include "tests/support/simulated_testers.h"
#include "tests/support/test.h"

namespace lanesmith::testing {

class BotFitTest : public QObject {
    Q_OBJECT

    static std::vector<PlayedRun> played(const std::string& scenario, const Skill& skill, int count) {
        const SharedPlan plan = planRun(sampleForPlay(), scenario);
        std::vector<PlayedRun> runs;
        for (const TesterRun& run : simulatedRuns(sampleForPlay(), scenario, skill, count, 8)) {
            runs.push_back({run, plan});
            runs.back().retrace();
        }
        return runs;
    }

private slots:
    void theIntervalIsWilsons() {
        // Newcombe's examples, in Statistics in Medicine 17 (1998).
        QCOMPARE(std::lround(1e4 * SampleShare{81, 263}.bounds().low), 2553);
        QCOMPARE(std::lround(1e4 * SampleShare{81, 263}.bounds().high), 3662);
        QCOMPARE(std::lround(1e4 * SampleShare{0, 20}.bounds().high), 1611);
    }

    void itRecoversTheFiguresOfSimulatedPlayers_data() {
        QTest::addColumn<int>("errorMs");
        QTest::addColumn<int>("pace");
        QTest::newRow("quick and fairly sure") << 50 << 55;
        QTest::newRow("slow and unsure") << 85 << 100;
    }

    void itRecoversTheFiguresOfSimulatedPlayers() {
        QFETCH(int, errorMs);
        QFETCH(int, pace);
        const Study study(played("endless", {"simulated", errorMs, Tick(pace), skills[1].foresight}, 500));
        const BotFit fit = fitBots(study);
        qInfo("%d of %d died: %d ms (%d to %d), pace %d", fit.dying.part, fit.dying.whole,
              int(fit.skill.hopErrorMs), int(fit.errorMs.min), int(fit.errorMs.max),
              int(fit.skill.pace.count()));
        QVERIFY(fit.result == BotFit::Result::Fitted);
        QVERIFY(fit.errorMs.contains(errorMs) && fit.errorMs.max - fit.errorMs.min < errorMs / 2);
        QVERIFY(std::abs(fit.skill.pace.count() - pace) <= 5);

        std::int64_t off = 0;
        for (std::size_t index = 0; index < study.versions().size(); ++index) {
            off += study.versions()[index].dying.bounds().contains(1 - fit.predictions[index].survival()) ? 0
                                                                                                          : 1;
        }
        QVERIFY(4 * off < std::ssize(study.versions()));
    }

    void aFewRunsFitNothing() {
        const BotFit fit = fitBots(Study(played("endless", skills[2], 2)));
        QVERIFY(fit.result == BotFit::Result::TooFewRuns);
        QCOMPARE(fit.skill.hopErrorMs, skills[1].hopErrorMs);
    }

    void everyDeathHappensAgainInItsChunkAlone() {
        int deaths = 0;
        for (const auto& [id, scenario] : sampleForPlay().scenarios) {
            for (const PlayedRun& run : played(id, {"clumsy", 150, Tick(60), 3}, 12)) {
                for (const Visit& visit : run.visits) {
                    if (!visit.fall) {
                        continue;
                    }
                    const std::optional<Excerpt> excerpt = excerptOf(run.plan, run.attempt, visit.fall->tick);
                    QVERIFY2(excerpt, (id + ", seed " + std::to_string(run.attempt.seed)).c_str());
                    QCOMPARE(excerpt->attempt.seed, visit.placed.rollSeed);
                    QVERIFY(excerpt->attempt.outcome.tick == visit.fall->tick);
                    QVERIFY((excerpt->unseen ? excerpt->unseen : excerpt->attempt.outcome.death) ==
                            visit.fall->cause);
                    ++deaths;
                }
            }
        }
        QVERIFY(deaths > 100);
    }
};

LANESMITH_TEST(BotFitTest)

} // namespace lanesmith::testing

#include "bot_fit_test.moc"
