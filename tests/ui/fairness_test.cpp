#include "tests/ui/editor_driver.h"

namespace lanesmith {

using namespace testing;

class FairnessUiTest : public QObject {
    Q_OBJECT
    Desktop m_desktop;

    static QString writeChunk(ScratchFolder& folder, const QByteArray& lanes) {
        return folder.write("a.chunk.json", R"({"format": 1, "lanes": [)" + lanes + "]}");
    }

    static double shareOfRed(const QImage& image) {
        return shareWhere(image, [](QColor colour) { return colour.red() > 220 && colour.green() < 130; });
    }

private slots:
    void dragsToImpossibleAndTunesBack() {
        ScratchFolder folder;
        EditorDriver ui(writeChunk(folder, R"({"kind": "road", "speed": 2, "cycle": 1, "interval": 600},
                                              {"kind": "rail"})"));
        QTRY_COMPARE_WITH_TIMEOUT(ui.textOf("verdict"), "Crossable", patienceMs);
        ui.click(ui.pointIn("lane.0", {0.2, 0.5}));
        QTRY_VERIFY_WITH_TIMEOUT(shareOfRed(ui.pixelsOf("interval.slider")) > 0.01, patienceMs);

        // The verdict changes under the hand.
        const QPoint tooClose = ui.pointIn("interval.slider", {0.16, 0.5});
        ui.pull(ui.pointIn("interval.slider", {0.5, 0.5}), tooClose);
        QTRY_COMPARE_WITH_TIMEOUT(ui.textOf("verdict"), "Impossible", patienceMs);
        QTRY_COMPARE_WITH_TIMEOUT(ui.textOf("sample.share"), "0%", patienceMs);
        ui.release(tooClose);

        ui.click("verdict.tune");
        ui.click("tune.0.0");
        // Enter would apply and close, whenever the search had finished first.
        ui.typeInto("tune.window", "300");
        QTRY_VERIFY_WITH_TIMEOUT(
            ui.textOf("tune.outcome").startsWith("These values give a worst window of 3"), patienceMs);
        ui.click("tune.apply");
        QTRY_COMPARE_WITH_TIMEOUT(ui.textOf("sample.share"), "100%", patienceMs);
        QCOMPARE(ui.lane(0).settings[Field::Speed], Setting::fixed(2000));

        ui.click("sample.worst");
        QTRY_COMPARE_WITH_TIMEOUT(ui.textOf("verdict.window"), ui.textOf("sample.worst"), patienceMs);
        ui.press("Ctrl+Z");
        QTRY_COMPARE_WITH_TIMEOUT(ui.textOf("verdict"), "Impossible", patienceMs);
    }

    void rangesAndSeveralLanesArePainted() {
        ScratchFolder folder;
        const QByteArray road =
            R"({"kind": "road", "speed": 2, "cycle": 1, "interval": {"min": 900, "max": 1200}})";
        EditorDriver ui(writeChunk(folder, road + ',' + road));
        ui.editor.lanes()->pickAll();
        QTRY_VERIFY_WITH_TIMEOUT(shareOfRed(ui.pixelsOf("interval.range")) > 0.01, patienceMs);
    }

    void tuneFitsASmallWindowShowsItsChangeAndAppliesOnEnter() {
        ScratchFolder folder;
        EditorDriver ui(writeChunk(
            folder,
            R"({"kind": "road", "speed": 6, "cycle": 1, "interval": 160})" +
                QByteArray(R"(, {"kind": "grass"}, {"kind": "rail", "direction": "left", "counter": 0})")
                    .repeated(15)));
        ui.window().setMinimumSize({});
        ui.window().resize(960, 500);
        ui.press("Ctrl+T");
        QTRY_VERIFY_WITH_TIMEOUT(ui.item("tune.apply").isEnabled(), patienceMs);
        QVERIFY(ui.pointIn("tune.apply", {1, 1}).y() < 500);
        QVERIFY(ui.pointIn("tune.lane.0").y() < ui.pointIn("tune.lanes", {1, 1}).y());
        QCOMPARE(ui.textOf("tune.lane.0"), "Lane 0, Road");
        ui.press("Return");
        QCOMPARE(ui.document.undoLabel(), "Tune to 200 ms");
        QVERIFY(!ui.find("tune.apply"));
    }

    void aTightChunkIsTunedFromItsProblem() {
        ScratchFolder folder;
        EditorDriver ui(writeChunk(folder, R"({"kind": "road", "interval": 500})"));
        ui.click("tab.problems");
        ui.click("problem.0.tune");
        QTRY_VERIFY_WITH_TIMEOUT(ui.item("tune.apply").isEnabled(), patienceMs);
        ui.click("tune.apply");
        QTRY_COMPARE_WITH_TIMEOUT(ui.editor.fairness()->problems()->warnings(), 0, patienceMs);
    }

    void fixesAProblemMatchesAPeriodAndTakesTheBotsAdvice() {
        ScratchFolder folder;
        EditorDriver ui(writeChunk(folder, R"({"kind": "road", "speed": 6, "cycle": 1, "interval": 220},
                                              {"kind": "pond"}, {"kind": "rail", "period": 1100})"));
        ui.click("tab.problems");
        ui.click("problem.0");
        QVERIFY(ui.document.selection().lanes == LaneSet{1});
        ui.click("problem.0.fix");
        QTRY_COMPARE_WITH_TIMEOUT(ui.textOf("verdict"), "Crossable", patienceMs);

        ui.click("tab.difficulty");
        ui.click("difficulty.use");
        QVERIFY(ui.document.chunk().difficulty() > 1);

        ui.click("heat.0");
        ui.press("Ctrl+Shift+T");
        ui.click("matchPeriod.2");
        QCOMPARE(ui.editor.preview()->terrain()[0].own.period, Tick(1100));
    }
};

LANESMITH_TEST(FairnessUiTest)

} // namespace lanesmith

#include "fairness_test.moc"
