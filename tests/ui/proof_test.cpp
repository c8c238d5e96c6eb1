#include "tests/ui/editor_driver.h"

namespace lanesmith {

using namespace testing;

class ProofUiTest : public QObject {
    Q_OBJECT
    Desktop m_desktop;

    /// Once a loop, a long vehicle outlasts the scroll line's patience.
    static QString rareWall(ScratchFolder& folder) {
        return folder.write("a.chunk.json", R"({"format": 1, "lanes": [{"kind": "road", "direction": "right",
            "speed": 1, "period": 9000, "offset": 0,
            "objects": [{"phase": 4560, "length": 20}, {"phase": 1782, "length": 1.1}]}]})");
    }

    static bool isTrouble(QColor colour) { return colour.red() > 220 && colour.blue() < 130; }

    [[nodiscard]] static bool settle(EditorDriver& ui) {
        FairnessDesk& desk = *ui.editor.fairness();
        return QTest::qWaitFor([&] { return desk.windows()->isSettled() && desk.crossing()->isSettled(); },
                               patienceMs);
    }

private slots:
    void theStripLeadsToItsEntriesByMouseAndKeys() {
        ScratchFolder folder;
        EditorDriver ui(rareWall(folder));
        const Preview& preview = *ui.editor.preview();
        QVERIFY(settle(ui));
        QCOMPARE(ui.textOf("verdict.window"), "10 ms");
        QVERIFY(!ui.find("sample.share"));

        ui.click(ui.pointIn("strip.plot", {0.52, 0.95}));
        QVERIFY(settle(ui));
        QCOMPARE(preview.column(), 8);
        QVERIFY(std::abs(inSeconds(preview.now().tick) - 312) < 3);
        QVERIFY(ui.item("strip.plot").property("pointedText").toString().contains("column 8: "));
        const double x = ui.editor.timeline()->playheadX();
        QVERIFY(x >= 0 && x <= ui.editor.timeline()->width());

        ui.press("Up");
        QVERIFY(settle(ui));
        ui.press("PgDown");
        QVERIFY(settle(ui));
        QCOMPARE(preview.column(), 7);
        QVERIFY(ui.textOf("verdict") != "Crossable");

        ui.press("Shift+W");
        QVERIFY(settle(ui));
        QCOMPARE(ui.textOf("roll.worst"), "closed");
        QVERIFY(!ui.editor.fairness()->crossing()->isCrossable());

        ui.click("menu.Fairness");
        ui.click("showStrip.entry");
        QVERIFY(!ui.find("strip"));
        ui.click("menu.Fairness");
        ui.click("showStrip.entry");
        QVERIFY(ui.find("strip"));
    }

    void noSecondOfTroubleVanishesFromANarrowStrip() {
        ScratchFolder folder;
        EditorDriver ui(rareWall(folder));
        QVERIFY(settle(ui));
        ui.item("strip.plot").setWidth(200);
        const QImage image = ui.pixelsOf("strip.plot");
        const LiveWindows& windows = *ui.editor.fairness()->windows();
        int troubles = 0;
        for (const LiveWindows::Chart& chart : windows.charts()) {
            for (int cell = 1; cell < WindowMap::cellCount - 3; ++cell) {
                if (windows.fairnessOf(chart.slackIn(cell)) != Fairness::Comfortable) {
                    const int pitch = image.height() / windows.rowCount();
                    QVERIFY(shareWhere(image.copy(cell / 3, chart.column * pitch, 2, pitch), isTrouble) > 0);
                    ++troubles;
                }
            }
        }
        QVERIFY(troubles > 0);
    }

    void theBadgeLeadsFromASampleToAProof() {
        ScratchFolder folder;
        folder.write("project.json", R"({"format": 1})");
        folder.write("a.chunk.json", R"({"format": 1, "lanes": [{"kind": "road"}]})");
        folder.write("run.scenario.json", R"({"format": 1, "fair": true, "pool": [{"tag": "*"}]})");
        EditorDriver ui(folder.path());
        ui.click("tab.scenarios");
        ui.click("scenario.run");
        QCOMPARE(ui.textOf("proof"), "Sampled only");
        QVERIFY(ui.find("phrase.Entries"));
        QTRY_VERIFY_WITH_TIMEOUT(ui.find("proof.show"), patienceMs);
        ui.click("proof.fix");
        QTRY_COMPARE_WITH_TIMEOUT(ui.textOf("proof"), "Not proven", patienceMs);
        QVERIFY(!ui.find("phrase.Entries"));

        ui.click("proof.show");
        QCOMPARE(ui.document.selection().chunk, "a");
        QCOMPARE(ui.textOf("world"), "As “run” serves it");
        ui.click("world.close");
        QVERIFY(!ui.find("world"));

        ui.click("tab.problems");
        ui.click("problem.0.fix");
        QTRY_COMPARE_WITH_TIMEOUT(ui.textOf("proof"), "Proven at 150 ms", patienceMs);
        QCOMPARE(ui.item("scenario.run.badge").property("grade").toInt(), Grade::Good);
        ui.press("Ctrl+Z");
        QVERIFY(ui.textOf("proof") != "Proven at 150 ms");
    }
};

LANESMITH_TEST(ProofUiTest)

} // namespace lanesmith

#include "proof_test.moc"
