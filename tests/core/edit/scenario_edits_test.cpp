#include "core/edit/project_edits.h"
#include "core/edit/rule_edits.h"
#include "core/edit/scenario_edits.h"
#include "core/edit/spawn_edits.h"
#include "core/run/standard_scenarios.h"
#include "tests/support/chunks.h"
#include "tests/support/property.h"
#include "tests/support/scenarios.h"
#include "tests/support/test.h"

namespace lanesmith::testing {

class ScenarioEditsTest : public QObject {
    Q_OBJECT

private slots:
    void curveKeysStayInOrder() {
        QVERIFY(holds([] {
            Scenario scenario = withCurveKey({}, 10, 1);
            for (int edit = 0; edit < 20; ++edit) {
                scenario = withCurveKey(scenario, anyIn(-5, 30), 1);
                scenario = withCurveKeyMoved(scenario, anyIndex(scenario.curve.size()), anyIn(-5, 30), 2);
            }
            return scenario.curve.front().row >= 0 &&
                   std::ranges::adjacent_find(scenario.curve, std::greater_equal(), &CurveKey::row) ==
                       scenario.curve.end();
        }));
        const Scenario moved = withCurveKeyMoved({.curve = {{0, 1}, {50, 5}}}, 0, 80, 3);
        QVERIFY(moved.curve == std::vector<CurveKey>({{49, 3}, {50, 5}}));
    }

    void renamingAChoiceFollowsJustItsOwnReferences() {
        const auto rules = [](const std::string& name) {
            return scenarioOf(QString(R"("rules": [{"name": "%1"},
                {"name": "a", "among": "%1", "set": [{"field": "speed", "pattern": "relative", "to": "%1"}]},
                {"among": "a"}])")
                                  .arg(name.c_str())
                                  .toStdString());
        };
        QVERIFY(withChoiceRenamed(rules("a"), 0, "wall") == rules("wall"));
    }

    void renamingAChunkOrATableFollowsEveryReferenceAndUndoes() {
        const auto projectWith = [](const QString& chunk, const QString& table) {
            Project project =
                projectOf(QString(R"("sequence": ["%1"], "pool": [{"chunk": "%1"}],
                    "scatter": [{"table": "%2", "companion": {"table": "%2", "one_in": 2}}])")
                              .arg(chunk, table)
                              .toStdString(),
                          {{chunk.toStdString(),
                            QString(R"({"kind": "grass", "spawns": [{"column": 1, "table": "%1"}]})")
                                .arg(table)
                                .toStdString()}});
            project.settings.itemTables[0].id = table.toStdString();
            return project;
        };
        Project project = projectWith("a", "coins");
        Patch chunk = renameChunk(project, "a", "b");
        swapInto(project, chunk);
        Patch table = renameItemTable(project, "coins", "gold");
        swapInto(project, table);
        QVERIFY(project == projectWith("b", "gold"));
        swapInto(project, table);
        swapInto(project, chunk);
        QVERIFY(project == projectWith("a", "coins"));
    }

    void aPatternIsWrittenIntoJustTheGivenLanes() {
        const Chunk chunk = chunkOf(R"({"kind": "road"}, {"kind": "road", "cycle": 1}, {"kind": "road"})");
        const auto [ab, trouble] =
            withRulesApplied(chunk, standardScenarios().at("cycles-ab").rules, {1, 2}, 4);
        QVERIFY(!trouble && ab.lanes[0] == chunk.lanes[0]);
        QVERIFY(ab.lanes[1].settings[Field::Cycle] == Setting::fixed(3));
        QVERIFY(ab.lanes[2].settings[Field::Speed].mode == Setting::Mode::Fixed);
        QVERIFY(ab.lanes[2].settings[Field::Speed] == ab.lanes[1].settings[Field::Speed]);
    }

    void pointsAndSlotsReplaceThoseInTheirWay() {
        Lane lane = withSpawnPoint(withSpawnPoint(withSpawnPoint({}, {5, "a"}), {2, "a"}), {5, "b"});
        QVERIFY(lane.spawns == std::vector<SpawnPoint>({{2, "a"}, {5, "b"}}));
        lane = withPropSlot(withPropSlot(withPropSlot(lane, {4, 2}), {0, 2}), {1, 3});
        QVERIFY(lane.props == std::vector<PropSlot>({{1, 3}, {4, 2}}));
        QVERIFY(withoutPropSlots(lane, 3).props == std::vector<PropSlot>({{4, 2}}));
    }
};

LANESMITH_TEST(ScenarioEditsTest)

} // namespace lanesmith::testing

#include "scenario_edits_test.moc"
