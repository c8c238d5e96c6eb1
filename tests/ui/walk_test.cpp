#include "core/format/pack_file.h"
#include "tests/ui/editor_driver.h"

namespace lanesmith {

using namespace testing;

/// The main job from end to end, as a designer does it.
class WalkTest : public QObject {
    Q_OBJECT
    Desktop m_desktop;

    static void tuneRoad(EditorDriver& ui, int lane) {
        ui.click(ui.pointIn(QString("lane.%1").arg(lane), {0.2, 0.5}));
        ui.enter("cycle.value", "3");
        QCOMPARE(ui.lane(lane).settings[Field::Cycle], Setting::fixed(3));

        const QImage before = ui.pixelsOf("playfield");
        ui.enter("speed.value", "3,5");
        ui.enter("offset.value", "1 s");
        QCOMPARE(ui.lane(lane).settings[Field::Speed], Setting::fixed(3500));
        QCOMPARE(ui.lane(lane).settings[Field::Offset], Setting::fixed(300));
        QVERIFY(shareThatDiffers(before, ui.pixelsOf("playfield")) > 0.002);

        ui.drag(ui.pointIn("speed.slider", {0.3, 0.5}), ui.pointIn("speed.slider", {0.7, 0.5}));
        QVERIFY(ui.lane(lane).settings[Field::Speed].range.min > 3500);
        ui.press("Ctrl+Z");
        QCOMPARE(ui.lane(lane).settings[Field::Speed], Setting::fixed(3500));
    }

    static void addAndTuneLanes(EditorDriver& ui) {
        const int count = ui.document.chunk().laneCount();
        ui.click(ui.pointIn("lane.0", {0.2, 0.5}));
        ui.click("add.road");
        ui.click("add.rail");
        QCOMPARE(ui.document.chunk().laneCount(), count + 2);
        QCOMPARE(ui.lane(1).kind(), LaneKind::Road);
        QCOMPARE(ui.lane(2).kind(), LaneKind::Rail);

        ui.drag(ui.pointIn("lane.2", {0.2, 0.5}), ui.pointIn("lane.1", {0.2, 0.95}));
        QCOMPARE(ui.lane(1).kind(), LaneKind::Rail);
        QCOMPARE(ui.lane(2).kind(), LaneKind::Road);

        ui.enter("counter.value", "700");
        QCOMPARE(ui.lane(1).settings[Field::Counter], Setting::fixed(700));
        tuneRoad(ui, 2);
    }

    static void saveAndExport(EditorDriver& ui, const ScratchFolder& folder) {
        QVERIFY(ui.window().title().contains(u'•'));
        ui.press("Ctrl+S");
        QVERIFY(!ui.window().title().contains(u'•'));
        QVERIFY(loadProject(folder.stdPath()).value->project == ui.document.project());

        ui.press("Ctrl+E");
        ui.enter("export.path", folder.path("out.pack.json"));
        QTRY_VERIFY_WITH_TIMEOUT(ui.find("export.written"), patienceMs);
        const Parsed<Project> pack = readPack(folder.read("out.pack.json").toStdString(), "out.pack.json");
        QVERIFY(pack.value->chunks == ui.document.project().chunks);
    }

private slots:
    void editsSavesAndExports_data() {
        QTest::addColumn<QString>("project");
        QTest::addColumn<QString>("chunk");
        QTest::newRow("samples") << sourcePath("sample_chunks") << "boulevard";
        QTest::newRow("reference") << referencePath("crossy101") << "layout-03";
    }

    void editsSavesAndExports() {
        QFETCH(QString, project);
        QFETCH(QString, chunk);
        SKIP_WITHOUT_REFERENCE(project);
        ScratchFolder folder;
        folder.copyFrom(project);
        EditorDriver ui(folder.path());
        ui.click("chunk." + chunk);
        QCOMPARE(ui.editor.library()->currentId(), chunk);

        const auto isGrass = [](QColor colour) {
            return colour.green() > colour.red() && colour.green() > colour.blue() + 40;
        };
        QVERIFY(shareWhere(ui.pixelsOf("playfield"), isGrass) > 0.1);

        addAndTuneLanes(ui);
        saveAndExport(ui, folder);
    }

    void crossesFromTheKeyboard() {
        ScratchFolder folder;
        EditorDriver ui(
            folder.write("a.chunk.json", R"({"format": 1, "lanes": [{"kind": "pond", "pads": [3]}]})"));
        const Playtest& playtest = *ui.editor.playtest();
        ui.click("playtestButton");
        ui.settle();
        ui.press("Up");
        QTRY_COMPARE_WITH_TIMEOUT(playtest.player().death, Death::Water, patienceMs);

        ui.press("R");
        QVERIFY(!playtest.player().death);
        for (const auto& [key, row] : {std::pair("A", -1), {"W", 0}, {"Up", 1}}) {
            ui.press(key);
            QTRY_VERIFY_WITH_TIMEOUT(playtest.player().row == row && playtest.player().x == columnCentre(3),
                                     patienceMs);
        }
        QTRY_VERIFY_WITH_TIMEOUT(ui.textOf("outcome").startsWith("Crossed in "), patienceMs);

        ui.press("Esc");
        QVERIFY(ui.find("lanes"));
        QVERIFY(!ui.document.isModified());
    }
};

LANESMITH_TEST(WalkTest)

} // namespace lanesmith

#include "walk_test.moc"
