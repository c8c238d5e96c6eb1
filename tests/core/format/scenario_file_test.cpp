#include "core/format/scenario_file.h"
#include "tests/support/scenarios.h"
#include "tests/support/test.h"

namespace lanesmith::testing {

class ScenarioFileTest : public QObject {
    Q_OBJECT

private slots:
    void theSamplesWriteBackByteForByte() {
        const ProjectFolder& samples = samplesAsRead();
        QCOMPARE(samples.scenarioFiles.size(), 18U);
        for (const auto& [id, file] : samples.scenarioFiles) {
            QCOMPARE(writeScenario(samples.project.scenarios.at(id)), file.text);
        }
    }

    void unknownKeysSurviveAtEveryDepth() {
        const std::string written = writeScenario(readScenario(R"({"format": 1, "mine": 1,
            "pool": [{"tag": "t", "mine": 2}], "curve": [{"row": 0, "difficulty": 1, "mine": 3}],
            "rules": [{"mine": 4, "positions": {"min": 1, "max": 2, "mine": 5},
                       "set": [{"field": "speed", "mine": 6, "value": {"min": 1, "max": 2, "mine": 7}}]}],
            "scatter": [{"scenery": "a", "mine": 8, "companion": {"scenery": "b", "one_in": 2, "mine": 9}}]})",
                                                               "s")
                                                      .value.value());
        for (int number = 1; number <= 9; ++number) {
            QVERIFY(written.find(R"("mine": )" + std::to_string(number)) != std::string::npos);
        }
    }

    void namesThePlaceAndCauseOfAMistake_data() {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("message");
        QTest::newRow("limit") << R"("rules": [{}, {"set": [{"field": "speed", "value": 0}]}])"
                               << "s: rule 2: set 1: value is 0, and must be from 0.05 to 200";
        QTest::newRow("upside down")
            << R"("scatter": [{"count": {"min": 3, "max": 1}}])"
            << "s: scatter rule 1: count: max is 1, and must be at least the min of 3";
        QTest::newRow("quoted") << R"("fair": "true")"
                                << R"(s: fair is "true", and must be true or false, without quotes)";
        QTest::newRow("both") << R"("pool": [{"tag": "a", "chunk": "b"}])"
                              << R"(s: pool entry 1: "tag" and "chunk" are both given)";
        QTest::newRow("order") << R"("curve": [{"row": 5, "difficulty": 1}, {"row": 2, "difficulty": 1}])"
                               << "s: the keys of the curve must be in order";
    }

    void namesThePlaceAndCauseOfAMistake() {
        QFETCH(QString, keys);
        QFETCH(QString, message);
        const Parsed<Scenario> parsed = readScenario(R"({"format": 1, )" + keys.toStdString() + "}", "s");
        QVERIFY(!parsed.value);
        QCOMPARE(QString::fromStdString(parsed.diagnostics.back().text()).left(message.size()), message);
    }
};

LANESMITH_TEST(ScenarioFileTest)

} // namespace lanesmith::testing

#include "scenario_file_test.moc"
