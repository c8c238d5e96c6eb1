#include "core/analysis/idle_settings.h"
#include "tests/support/scenarios.h"
#include "tests/support/test.h"

namespace lanesmith::testing {

class IdleSettingsTest : public QObject {
    Q_OBJECT

    static Problems idleIn(const Project& project, const std::string& id) {
        const ProjectFolder folder{.project = project};
        ScenarioReport report(folder, id);
        checkIdleSettings(report);
        return report.problems();
    }

private slots:
    void aKeyThatNeedsAnotherIsNamedAndCanBeRemoved_data() {
        QTest::addColumn<QByteArray>("keys");
        const auto row = [](const char* key, const char* keys) { QTest::newRow(key) << QByteArray(keys); };
        row("min_window_ms", R"("min_window_ms": 150)");
        row("fair_rolls", R"("fair": false, "fair_rolls": 8)");
        row("fair_entries", R"("fair_entries": 8)");
        row("variance", R"("pool": [{"tag": "t"}], "variance": 3)");
        row("curve", R"("curve": [{"row": 0, "difficulty": 1}])");
        row("angle", R"("scatter": [{"scenery": "a", "angle": 90}])");
        row("distance", R"("scatter": [{"scenery": "a", "distance": 2}])");
        row("variant", R"("scatter": [{"table": "coins", "variant": 2}])");
        row("in_intervals",
            R"("rules": [{"set": [{"field": "speed", "pattern": "stepped", "in_intervals": true}]}])");
    }

    void aKeyThatNeedsAnotherIsNamedAndCanBeRemoved() {
        QFETCH(QByteArray, keys);
        Project project = projectOf(keys.toStdString(), {});
        Problems problems = idleIn(project, "s");
        QCOMPARE(problems.size(), 1U);
        QVERIFY(problems.front().cause.starts_with(inQuotes(QTest::currentDataTag()) + " does nothing"));
        swapInto(project, problems.front().fix.value().patch);
        QVERIFY(idleIn(project, "s").empty());
    }

    void aScatterRuleWithNoLaneToUseIsNamed() {
        QCOMPARE(
            idleIn(projectOf(R"("scatter": [{"scenery": "a", "on": []}, {"scenery": "a", "on": ["river"]},
            {"table": "coins", "on": ["river"]}])",
                             {}),
                   "s")
                .size(),
            2U);
    }

    void theSamplesHaveNone() {
        for (const auto& [id, scenario] : samplesAsRead().project.scenarios) {
            QVERIFY2(idleIn(samplesAsRead().project, id).empty(), id.c_str());
        }
    }
};

LANESMITH_TEST(IdleSettingsTest)

} // namespace lanesmith::testing

#include "idle_settings_test.moc"
