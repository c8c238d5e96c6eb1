#include "core/advice/last_chance.h"
#include "core/analysis/check.h"
#include "core/analysis/difficulty.h"
#include "core/analysis/obstacle_text.h"
#include "core/analysis/sweep.h"
#include "core/analysis/tune.h"
#include "core/analysis/vetting.h"
#include "tests/support/attempts.h"
#include "tests/support/chunks.h"
#include "tests/support/test.h"

namespace lanesmith::testing {

class LayersAnalysisTest : public QObject {
    Q_OBJECT

    /// Grass with such things from one side to the other.
    static std::string rowOf(const std::string& things, const std::string& pulse) {
        return R"({"kind": "grass", "layers": [{)" + things +
               R"(, "columns": [0, 1, 2, 3, 4, 5, 6, 7, 8], "pulse": {)" + pulse + "}}]}";
    }

    static std::string spikes(const std::string& pulse) {
        return rowOf(R"("does": "kills", "thing": "spikes")", pulse);
    }
    static std::string gates(const std::string& pulse) {
        return rowOf(R"("does": "blocks", "thing": "gate")", pulse);
    }

    static Problems noticeProblemsOf(const Chunk& chunk) {
        Problems problems = checkChunk({"a", chunk, Rules()})->problems;
        std::erase_if(problems, [](const Problem& problem) { return problem.check != "pulse-notice"; });
        return problems;
    }

    static bool says(const std::string& text, std::string_view words) {
        return text.find(words) != std::string::npos;
    }

private slots:
    void shortNoticeIsReportedAndMended() {
        const Problems problems = noticeProblemsOf(
            chunkOf(R"({"kind": "grass"}, )" + spikes(R"("period": 900, "on": 300, "warn": 126)")));
        QCOMPARE(problems.size(), 1U);
        const Problem& problem = problems.front();
        QCOMPARE(problem.lane, 1);
        QVERIFY2(says(problem.cause, "spikes") && says(problem.cause, "warns for 420 ms"),
                 problem.cause.c_str());
        QCOMPARE(problem.fix.value().label, "Raise pulse.warn to 127");
        QVERIFY(noticeProblemsOf(*problem.fix->patch.chunks.at("a")).empty());
    }

    void noNoticeMendsASafeSpellThatIsTooBrief() {
        // A pad is safe while it is on, and spikes while they are off.
        const std::string pulse = R"("period": 900, "on": 90)";
        QVERIFY(noticeProblemsOf(chunkOf(spikes(pulse))).empty());
        const Problems problems =
            noticeProblemsOf(chunkOf(R"({"kind": "pond", "pads": [4], "pulse": {)" + pulse + "}}"));
        QCOMPARE(problems.size(), 1U);
        QVERIFY2(says(problems.front().cause, "safe for only 300 ms"), problems.front().cause.c_str());
        QVERIFY(!problems.front().fix);
    }

    void theObstacleIsNamed_data() {
        QTest::addColumn<QByteArray>("lanes");
        QTest::addColumn<QByteArray>("words");
        const auto row = [](const char* name, const std::string& lane, const char* words) {
            QTest::newRow(name) << QByteArray::fromStdString(R"({"kind": "grass"}, )" + lane)
                                << QByteArray(words);
        };
        row("spikes", spikes(R"("period": 300, "on": 290)"), "spikes");
        row("shut gate", gates(R"("period": 300, "on": 300)"), "gate");
        row("turtles", R"({"kind": "river", "thing": "turtles", "pulse": {"period": 300, "on": 10}})",
            "turtles");
        row("belt", R"({"kind": "belt", "speed": 100})", "The belt in lane 1 carries the player off");
    }

    void theObstacleIsNamed() {
        QFETCH(QByteArray, lanes);
        QFETCH(QByteArray, words);
        const Chunk chunk = chunkOf(lanes.toStdString());
        const std::string text = obstacleText(solve(rollChunk(chunk, 0), {}).obstacle.value(), chunk);
        QVERIFY2(says(text, words.toStdString()) && says(text, "lane 1"), text.c_str());
    }

    void botsWaitForPulsesAndRideBelts() {
        for (const std::string& lane :
             {spikes(R"("period": 750, "on": 300)"), gates(R"("period": 750, "on": 300)"),
              std::string(R"({"kind": "pond", "pads": [3, 4, 5], "pulse": {"period": 750, "on": 540}})"),
              std::string(R"({"kind": "belt", "speed": 1.5})")}) {
            QVERIFY2(estimateDifficulty(chunkOf(lane), {})->bots.front().survival() > 0.9, lane.c_str());
        }
    }

    void botsFindABriefOpeningHarder() {
        const auto easy = estimateDifficulty(chunkOf(spikes(R"("period": 600, "on": 200)")), {});
        const auto hard = estimateDifficulty(chunkOf(spikes(R"("period": 600, "on": 520)")), {});
        QVERIFY(hard->score > easy->score);
        QVERIFY(hard->bots.front().survival() < easy->bots.front().survival());
    }

    void tuneTurnsAPulseAndLeavesWhatIsLocked() {
        const Chunk chunk = chunkOf(spikes(R"("period": 600, "on": 540)"));
        const Tuning tuning = *tune(chunk, {}, {200, {{0, Field::PulsePeriod, {1}}}});
        QVERIFY(tuning.reached && tuning.worstBefore.windowMs() < 100);
        const Layer& tuned = tuning.chunk.lanes[0].layers[0];
        QVERIFY(tuned.settings[Field::PulsePeriod] == Setting::fixed(600));
        QVERIFY(tuned.settings[Field::PulseOn].range.max < 540);
        QVERIFY(sampleChunk(tuning.chunk, {})->worst().rating.windowMs() >= 200);
    }

    void tuneSpacesWhatMovesOnABelt() {
        const Chunk chunk = chunkOf(R"({"kind": "belt", "direction": "left", "speed": 1, "layers": [
            {"does": "kills", "direction": "right", "speed": 5, "cycle": 1, "interval": 135, "length": 1}]})");
        const Tuning tuning = *tune(chunk, {}, {200, {{0, Field::Speed}}});
        QVERIFY(tuning.reached && tuning.worstBefore.windowMs() < 200);
        QVERIFY(tuning.chunk.lanes[0].settings[Field::Speed] == Setting::fixed(1000));
    }

    void aSweepOfAPulseGoesFromComfortableToClosed() {
        // It is off for 100, 60 and 20 ticks, and a player stands there for 40.
        const Sweep sweep{.part = {1}, .field = Field::PulseOn, .range = {480, 600}, .steps = 3};
        QVERIFY(fairnessAlong(sweep, chunkOf(spikes(R"("period": 600, "on": 300)")), {}) ==
                (std::vector{Fairness::Comfortable, Fairness::Tight, Fairness::Closed}));
    }

    void vettingKeepsTheRollsWhosePulseLeavesTime() {
        const Chunk chunk = chunkOf(spikes(R"("period": 600, "on": {"min": 430, "max": 590})"));
        const Scenario scenario;
        const std::vector<Seed> seeds = vetChunk("a", chunk, scenario, {});
        QCOMPARE(std::ssize(seeds), scenario.fairRolls);
        for (const Seed seed : seeds) {
            QVERIFY(rate(rollChunk(chunk, seed), {}, {}).windowMs() >= minWindowOf(scenario, {}));
        }
        QVERIFY(vetChunk("a", chunkOf(spikes(R"("period": 600, "on": 540)")), scenario, {}).empty());
    }

    void theLastChanceSavesWhoStayedTooLong_data() {
        QTest::addColumn<QByteArray>("lane");
        QTest::newRow("spikes") << QByteArray::fromStdString(
            spikes(R"("period": 900, "on": 300, "offset": 600)"));
        QTest::newRow("sinking pad") << QByteArray(
            R"({"kind": "pond", "pads": [4], "pulse": {"period": 900, "on": 300, "offset": 0}})");
        QTest::newRow("belt") << QByteArray(
            R"({"kind": "belt", "direction": "left", "speed": 3, "offset": 0})");
    }

    void theLastChanceSavesWhoStayedTooLong() {
        QFETCH(QByteArray, lane);
        const SharedPlan plan = planRun(courseOfLanes(lane.toStdString()), "course");
        const Attempt attempt = attemptWith(plan, {{Tick(0)}}, Tick(1000));
        QVERIFY(attempt.outcome.death && attempt.outcome.death != Death::LeftBehind);
        const LastChance chance = lastChanceOf(plan, attempt).value();
        QVERIFY(attempt.outcome.tick - chance.player.tick <= Tick(2));
        Run run(plan, attempt.seed);
        run.playUntil(chance.player.tick, attempt.hops);
        run.playUntil(chance.route.back().tick, chance.route);
        QVERIFY(!run.player().death && run.score() > attempt.outcome.score);
    }
};

LANESMITH_TEST(LayersAnalysisTest)

} // namespace lanesmith::testing

#include "layers_analysis_test.moc"
