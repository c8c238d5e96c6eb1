#include "app/playfield/playfield.h"
#include "tests/ui/editor_driver.h"

#include <QSignalSpy>

namespace lanesmith::testing {

class EditingTest : public QObject {
    Q_OBJECT
    Desktop m_desktop;
    ScratchFolder m_folder;

    QString freshChunk(const QByteArray& head = "") {
        return m_folder.write("a.chunk.json", R"({"format": 1, )" + head + R"("lanes": [
            {"kind": "grass"}, {"kind": "grass"}, {"kind": "road", "speed": 3}, {"kind": "pond"}]})");
    }

    static void pickRoad(EditorDriver& ui) { ui.click(ui.pointIn("lane.2", {0.2, 0.5})); }

private slots:
    void aStrokePaintsAcrossLanesInOneStep() {
        EditorDriver ui(freshChunk());
        ui.drag(ui.pointIn("tiles.0", {0.05, 0.5}), ui.pointIn("tiles.1", {0.15, 0.5}));
        QVERIFY(ui.lane(0).columns.contains(0) && ui.lane(1).columns.contains(1));
        ui.press("Ctrl+Z");
        QVERIFY(!ui.document.isModified());
        ui.click("paintRocks");
        ui.click("tiles.0");
        ui.click("tiles.3");
        QVERIFY(ui.lane(0).rocks.contains(4) && ui.lane(3).columns.contains(4));
    }

    /// Also run at scales of 125% and 200%.
    void clickingThePlayfieldPicksTheLaneThatIsDrawnThere() {
        EditorDriver ui(freshChunk());
        for (const char* view : {"view.0", "view.1"}) {
            ui.click(view);
            ui.press("Ctrl+G");
            ui.press("Esc");
            const QImage picture = ui.pixelsOf("playfield");
            const int x = picture.width() * 45 / 100;
            std::vector<int> water;
            for (int y = 0; y < picture.height(); ++y) {
                const QColor colour = picture.pixelColor(x, y);
                if (colour.blue() > colour.red() + 90 && colour.green() > colour.red() + 70) {
                    water.push_back(y);
                }
            }
            QVERIFY(!water.empty());
            ui.click(ui.pointIn("playfield",
                                {0.45, static_cast<double>(water[water.size() / 2]) / picture.height()}));
            QCOMPARE(ui.document.selection().lanes, LaneSet{3});
        }
    }

    void savingExportingAndPlayingTakeWhatIsBeingTyped_data() {
        QTest::addColumn<QString>("keys");
        for (const char* keys : {"Ctrl+S", "Ctrl+E", "F5"}) {
            QTest::newRow(keys) << keys;
        }
    }

    void savingExportingAndPlayingTakeWhatIsBeingTyped() {
        QFETCH(QString, keys);
        EditorDriver ui(freshChunk());
        pickRoad(ui);
        ui.typeInto("speed.value", "4.75");
        ui.press(keys);
        QCOMPARE(ui.lane(2).settings[Field::Speed], Setting::fixed(4750));
        QCOMPARE(m_folder.read("a.chunk.json").contains("4.75"), keys == "Ctrl+S");
    }

    void badTextIsRefusedAndTheWheelEditsNothing() {
        EditorDriver ui(freshChunk());
        ui.window().resize(1280, 640);
        pickRoad(ui);
        ui.enter("speed.value", "0");
        QCOMPARE(ui.item("speed.value").property("refusal"), "It must be from 0.05 to 200.");
        ui.press("Esc");
        for (const char* control : {"kind", "speed.value", "speed.slider"}) {
            ui.wheel(ui.pointIn(control), 1);
        }
        ui.wheel(ui.pointIn("cycle.slider"), -1);
        QTRY_VERIFY_WITH_TIMEOUT(ui.item("laneForm").property("contentY").toDouble() > 0, patienceMs);
        QVERIFY(!ui.document.isModified());
    }

    void aFieldIsFixedARangeOrRolled() {
        EditorDriver ui(freshChunk());
        pickRoad(ui);
        ui.click("speed.mode.1");
        ui.enter("speed.high", "5");
        QCOMPARE(ui.lane(2).settings[Field::Speed].range.max, 5000);
        QVERIFY(ui.textOf("speed.caption").startsWith("Seed 0 rolled "));
        ui.click("speed.mode.2");
        QCOMPARE(ui.lane(2).settings[Field::Speed], Setting());
        QVERIFY(ui.textOf("interval.caption").startsWith("Auto comes to "));
    }

    void theKeyboardAloneBuildsAChunk() {
        EditorDriver ui(freshChunk());
        for (const char* keys :
             {"Ctrl+N", "Ctrl+G", "Ctrl+A", "Del", "1", "P", "4", "Alt+Down", "Ctrl+C", "Ctrl+V", "F2"}) {
            ui.press(keys);
        }
        ui.type("Keys");
        ui.press("Return");
        QCOMPARE(ui.document.chunk().name, "Keys");
        QCOMPARE(ui.lane(1).kind(), LaneKind::Rail);
        QVERIFY(ui.lane(2).columns.contains(4));

        ui.press("Ctrl+K");
        ui.enter("palette", "rev chunk");
        QCOMPARE(ui.lane(0).kind(), LaneKind::Grass);

        ui.press("Ctrl+A");
        ui.press("Ctrl+K");
        ui.enter("palette", "multi train");
        QCOMPARE(ui.document.undoLabel(), "Apply Pattern");
    }

    void fixingAValueMovesNoOtherField() {
        EditorDriver ui(freshChunk());
        pickRoad(ui);
        const QPoint before = ui.pointIn("interval.value");
        ui.enter("cycle.value", "2");
        QCOMPARE(ui.pointIn("interval.value"), before);
    }

    void aMenuClosedWithEscapeLeavesTheBarAtRest() {
        EditorDriver ui(freshChunk());
        QTest::mouseMove(&ui.window(), ui.pointIn("menu.Edit"));
        ui.click("menu.Edit");
        std::ignore = ui.item("undo.entry");
        ui.settle(); // Qt Quick brings hovering up to date with each frame.
        ui.press("Esc");
        QTest::mouseMove(&ui.window(), ui.pointIn("menu.File"));
        ui.settle();
        QVERIFY(!ui.find("save.entry"));
        ui.click("menu.File");
        QVERIFY(ui.item("save.entry").isEnabled());
    }

    void undoGoesToAFieldOnlyWhileItHoldsTyping() {
        EditorDriver ui(freshChunk());
        ui.typeInto("search", "a");
        ui.click("addChunkButton");
        QCOMPARE(ui.document.project().chunks.size(), 2U);
        ui.click("search");
        ui.press("Ctrl+Z");
        QCOMPARE(ui.document.project().chunks.size(), 1U);

        pickRoad(ui);
        ui.enter("cycle.value", "2");
        ui.typeInto("speed.value", "5");
        ui.press("Ctrl+Z");
        QCOMPARE(ui.item("speed.value").property("text"), "3");
        QCOMPARE(ui.lane(2).settings[Field::Cycle], Setting::fixed(2));
    }

    void aNameIsNeverMarkup() {
        EditorDriver ui(freshChunk(R"("name": "<h1>Big</h1>", )"));
        int shown = 0;
        const std::function<void(QQuickItem*)> visit = [&](QQuickItem* item) {
            if (item->inherits("QQuickText") && item->property("text").toString().contains("<h1>")) {
                QCOMPARE(item->property("textFormat").toInt(), Qt::PlainText);
                ++shown;
            }
            std::ranges::for_each(item->childItems(), visit);
        };
        ui.click("tab.table");
        visit(ui.window().contentItem());
        QCOMPARE(shown, 2);
    }

    void aPausedEditorDrawsNothing() {
        EditorDriver ui(freshChunk());
        QSignalSpy frames(&ui.window(), &QQuickWindow::frameSwapped);
        QTRY_VERIFY_WITH_TIMEOUT(!frames.wait(1500), patienceMs);
    }
};

LANESMITH_TEST(EditingTest)

} // namespace lanesmith::testing

#include "editing_test.moc"
