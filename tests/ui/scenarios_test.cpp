#include "app/playfield/playfield.h"
#include "core/format/pack_file.h"
#include "tests/ui/editor_driver.h"

namespace lanesmith {

using namespace testing;

class ScenariosTest : public QObject {
    Q_OBJECT
    Desktop m_desktop;

    static QString smallProject(ScratchFolder& folder) {
        folder.write("project.json", R"({"format": 1})");
        for (const char* difficulty : {"1", "5"}) {
            folder.write(
                QString("c%1.chunk.json").arg(difficulty),
                QString(
                    R"({"format": 1, "difficulty": %1, "lanes": [{"kind": "grass"}, {"kind": "road"}, {"kind": "grass"}]})")
                    .arg(difficulty)
                    .toUtf8());
        }
        return folder.path();
    }

    static void startScenario(EditorDriver& ui) {
        ui.click("tab.scenarios");
        ui.click("firstScenario");
        QCOMPARE(chunksUsedBy(ui.document.project(), ui.document.scenario()).size(), 2U);
    }

    static void compareWithDiskAndPack(EditorDriver& ui, const ScratchFolder& folder) {
        ui.press("Ctrl+S");
        QVERIFY(loadProject(folder.stdPath()).value.value().project == ui.document.project());
        QCOMPARE(runLanesmith({"export", folder.path(), "-o", folder.path("p.pack.json")}).status, 0);
        const Project pack = readPack(folder.read("p.pack.json").toStdString(), "p").value.value();
        QVERIFY(pack.scenarios == ui.document.project().scenarios &&
                pack.chunks == ui.document.project().chunks);
    }

private slots:
    void writesARuleAndFreezesACopy() {
        ScratchFolder folder;
        EditorDriver ui(smallProject(folder));
        startScenario(ui);
        ui.click("phrase.Add rule");
        ui.click("option.A new rule");
        ui.click("phrase.Add to rule");
        ui.type("police");
        ui.press("Return");
        QCOMPARE(ui.editor.preview()->terrain()[4].kind, LaneKind::Police);

        ui.click("phrase.Kind");
        ui.click("option.rails");
        QVERIFY(ui.textOf("sentenceProblem").contains("too few lanes"));
        ui.press("Ctrl+Z");
        QTRY_VERIFY_WITH_TIMEOUT(ui.find("sentenceProblem") == nullptr, patienceMs);

        ui.click("copy.1");
        ui.click("freeze");
        QCOMPARE(ui.lane(1).kind(), LaneKind::Police);
        ui.press("Ctrl+Z");

        // Saving takes the text that is still being typed.
        ui.typeInto("phrase.Safe rows", "7");
        compareWithDiskAndPack(ui, folder);
        QCOMPARE(ui.document.scenario().safeRows, 7);
    }

    void dragsTheCurve() {
        ScratchFolder folder;
        EditorDriver ui(smallProject(folder));
        startScenario(ui);
        ui.click("tab.ramp");
        ui.click("startCurve");
        const std::vector<CurveKey> started = ui.document.scenario().curve;
        const auto curve = [&] { return ui.document.scenario().curve; };

        const QPoint target = ui.pointIn("curve", {0.4, 0.5});
        ui.drag(ui.pointIn("curveKey.1"), target);
        QVERIFY(std::abs(curve()[1].row - 100) <= 2 && curve()[1].difficulty == 3);
        ui.press("Up");
        QCOMPARE(curve()[1].difficulty, 4);
        ui.press("Ctrl+Z");
        ui.press("Ctrl+Z");
        QVERIFY(curve() == started);

        ui.pull(ui.pointIn("curveKey.1"), target);
        ui.press("Esc");
        ui.release(target);
        QVERIFY(curve() == started);

        QTest::mouseDClick(&ui.window(), Qt::LeftButton, {}, target);
        QCOMPARE(curve().size(), 3U);
        QTest::mouseDClick(&ui.window(), Qt::LeftButton, {}, ui.pointIn("curveKey.1"));
        QVERIFY(curve() == started);

        ui.click("botDot.1");
        QCOMPARE(ui.document.selection().chunk, "c5");
    }

    void placesSpawnsInThePlayfield() {
        ScratchFolder folder;
        EditorDriver ui(smallProject(folder));
        ui.click("tab.spawns");
        const auto clickTile = [&](double x, double row) {
            ui.settle();
            const auto& playfield = dynamic_cast<Playfield&>(ui.item("playfield"));
            ui.click(playfield.mapToScene(playfield.camera().pixelOf({x, row})).toPoint());
        };
        ui.click("spawnTool.1");
        const QImage before = ui.pixelsOf("playfield");
        clickTile(2.5, 2);
        QVERIFY(ui.lane(2).spawns == std::vector<SpawnPoint>({{2, "coins"}}));
        QCOMPARE(ui.editor.preview()->stream().standingSpawns().size(), 1U);
        QVERIFY(shareThatDiffers(before, ui.pixelsOf("playfield")) > 0.001);
        ui.enter("phrase.Chance", "40");
        QCOMPARE(ui.lane(2).spawns[0].chance, 400);

        ui.click("phrase.Add combination");
        ui.click("spawnTool.2");
        clickTile(6.5, 0);
        QVERIFY(ui.lane(0).props == std::vector<PropSlot>({{6, 2}}));
        compareWithDiskAndPack(ui, folder);
    }
};

LANESMITH_TEST(ScenariosTest)

} // namespace lanesmith

#include "scenarios_test.moc"
