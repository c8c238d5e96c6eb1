#include "core/analysis/difficulty.h"
#include "core/analysis/sight.h"
#include "core/world/traffic.h"
#include "tests/support/chunks.h"
#include "tests/support/test.h"

#include <cmath>

namespace lanesmith::testing {

namespace {

RolledLane asSeenAt(Tick tick, const RolledLane& lane, const Rules& rules) {
    RolledLane seen = lane;
    forgetWhatIsUnseen(seen, lane, tick, rules);
    return seen;
}

} // namespace

class BotsTest : public QObject {
    Q_OBJECT

    static DifficultyEstimate estimateOf(const std::string& lanes) {
        return *estimateDifficulty(chunkOf(lanes), {});
    }

    static std::string road(int interval) {
        return R"({"kind": "road", "speed": 6, "cycle": 1, "interval": )" + std::to_string(interval) + "}";
    }

private slots:
    void hopErrorsAreGaussian() {
        for (const Skill& skill : skills) {
            constexpr int count = 20'000;
            double sum = 0;
            double squares = 0;
            int beyondTwo = 0;
            for (int index = 0; index < count; ++index) {
                const double deviations =
                    inSeconds(hopError(skill, Dice(index))) * 1000 / static_cast<double>(skill.hopErrorMs);
                sum += deviations;
                squares += deviations * deviations;
                beyondTwo += std::abs(deviations) > 2 ? 1 : 0;
            }
            QVERIFY(std::abs(sum / count) < 0.03);
            QVERIFY(std::abs(squares / count - 1) < 0.05);
            QVERIFY(beyondTwo > count * 35 / 1000 && beyondTwo < count * 55 / 1000);
        }
    }

    void onlyWhatIsOnScreenOrSignalledIsKnown() {
        const RolledLane rail = rolledLaneOf(R"({"kind": "rail", "direction": "right", "counter": 0})");
        const auto expectsTrain = [&](Tick look) {
            return emissionOver(asSeenAt(look, rail, {}), pointAt(columnCentre(4)), Tick(2100)).has_value();
        };
        QVERIFY(!expectsTrain(Tick(1699)));
        QVERIFY(expectsTrain(Tick(1700)) && expectsTrain(Tick(1950)) && expectsTrain(Tick(2050)));

        // Its nose comes into view, 4 tiles before the field, 60 ticks before it is emitted.
        const RolledLane police =
            rolledLaneOf(R"({"kind": "police", "speed": 10, "interval": 3000, "offset": 0})");
        QVERIFY(asSeenAt(Tick(2940), police, {}).own.emissions().empty());
        QCOMPARE(asSeenAt(Tick(2941), police, {}).own.emissions().size(), 1U);
    }

    void everyBotFindsItsWayThroughTrees() {
        const DifficultyEstimate estimate = estimateOf(R"({"kind": "grass", "blocked": [3, 5]},
            {"kind": "grass", "blocked": [3, 4, 5]}, {"kind": "pond", "pads": [0, 8]})");
        for (const BotResults& bot : estimate.bots) {
            QCOMPARE(bot.survived, usualAttempts);
        }
        QCOMPARE(estimate.suggested, 1);
    }

    void botsRideLogs() {
        const auto estimate = estimateOf(R"({"kind": "river", "direction": "left", "speed": 1.5, "length": 3},
                                            {"kind": "river", "direction": "right", "speed": 1.5, "length": 3})");
        QVERIFY(estimate.bots.front().survival() > 0.8);
    }

    void tighterLanesAndLessSkillKillMore() {
        const DifficultyEstimate easy = estimateOf(road(500));
        const DifficultyEstimate hard =
            estimateOf(R"({"kind": "grass"},)" + road(220) + R"(,{"kind": "grass"})");
        QVERIFY(hard.suggested > easy.suggested);
        QVERIFY(hard.bots.front().survived < hard.bots.back().survived);
        const BotResults& novice = hard.bots.front();
        QCOMPARE(novice.deaths[1], novice.attempts - novice.survived);
    }

    void aWarningLightSavesLives() {
        const auto deaths = [](const std::string& light) {
            const std::string rail =
                R"({"kind": "rail", "period": 900, "speed": 60, "length": 30)" + light + "}";
            return usualAttempts - estimateOf(rail + ',' + rail).bots.front().survived;
        };
        QVERIFY(deaths(R"(, "warn_on": 899, "warn_off": 900)") > 2 * deaths("") + 10);
    }

    void nobodyCrossesTheImpossible() {
        QCOMPARE(estimateOf(road(100)).bots.back().survived, 0);
        QCOMPARE(estimateOf(road(100)).suggested, 10);
        QVERIFY(!estimateDifficulty(chunkOf(road(10)), {}));
    }
};

LANESMITH_TEST(BotsTest)

} // namespace lanesmith::testing

#include "bots_test.moc"
