#include "app/timeline/timeline_canvas.h"
#include "tests/ui/editor_driver.h"

namespace lanesmith::testing {

class TimelineTest : public QObject {
    Q_OBJECT
    Desktop m_desktop;
    ScratchFolder m_folder;
    const QString m_chunk = m_folder.write("a.chunk.json", R"({"format": 1, "lanes": [
        {"kind": "road", "direction": "right", "speed": 3, "cycle": 3, "interval": 400, "offset": 1000},
        {"kind": "road", "direction": "right", "speed": 3, "cycle": 1, "interval": 900},
        {"kind": "rail", "counter": 1000}]})");

    static QPoint pointAt(EditorDriver& ui, int lane, Tick tick, int strip = 0) {
        ui.settle();
        const auto& canvas = *qobject_cast<TimelineCanvas*>(&ui.item("timeline"));
        return canvas.mapToScene({ui.editor.timeline()->xOf(tick), canvas.trackOf(lane, strip).center().y()})
            .toPoint();
    }

    static Bar barAfter(EditorDriver& ui, int lane, Tick tick) {
        const std::vector<Bar> bars =
            barsOf(*ui.editor.preview(), lane, ui.editor.timeline()->stripsOn(lane).front(),
                   {tick, tick + Tick(5000)});
        return *std::ranges::find_if(bars, [&](const Bar& bar) { return bar.ticks.begin >= tick; });
    }

    /// A pixel is four ticks.
    static void dragBy(EditorDriver& ui, int lane, Tick from, int pixels, int strip = 0) {
        const QPoint start = pointAt(ui, lane, from, strip);
        ui.drag(start, start + QPoint(pixels, 0));
    }

private slots:
    void draggingShiftsEverySelectedTrackInOneStep() {
        EditorDriver ui(m_chunk);
        const Chunk before = ui.document.chunk();
        ui.click(pointAt(ui, 0, Tick(50)));
        ui.click(pointAt(ui, 2, Tick(50)), Qt::ControlModifier);
        dragBy(ui, 2, Tick(1500), 50);
        QCOMPARE(ui.lane(0).settings[Field::Offset], Setting::fixed(800));
        QCOMPARE(ui.lane(2).settings[Field::Counter], Setting::fixed(800));
        ui.press("Ctrl+Z");
        QVERIFY(ui.document.chunk() == before);
    }

    void escapeOrLostFocusTakesADragBack() {
        EditorDriver ui(m_chunk);
        const QPoint start = pointAt(ui, 2, Tick(1500));
        ui.pull(start, start + QPoint(40, 0));
        QVERIFY(ui.document.isModified());
        ui.press("Esc");
        QTest::mouseMove(&ui.window(), start + QPoint(80, 0));
        ui.release(start + QPoint(80, 0));
        QVERIFY(!ui.document.isModified());

        ui.pull(start + QPoint(9, 0), start + QPoint(40, 0));
        QVERIFY(ui.document.isModified());
        QWindow other;
        other.show();
        other.requestActivate();
        QTRY_VERIFY_WITH_TIMEOUT(!ui.document.isModified(), patienceMs);
        ui.release(start);
    }

    void gripsSetTheIntervalTheGapAndTheWarning() {
        EditorDriver ui(m_chunk);
        ui.click(pointAt(ui, 0, Tick(50)));
        // The bursts are emitted at -200, 200 and 600, then from 1400, and take 620 ticks to reach the
        // player.
        dragBy(ui, 0, barAfter(ui, 0, Tick(1900)).ticks.begin, 50);
        QCOMPARE(ui.lane(0).settings[Field::Gap], Setting::fixed(2500));
        dragBy(ui, 0, barAfter(ui, 0, Tick(700)).ticks.begin, 25);
        QCOMPARE(ui.lane(0).settings[Field::Interval], Setting::fixed(500));

        ui.click(pointAt(ui, 2, Tick(50)));
        dragBy(ui, 2, Tick(700), -50);
        QCOMPARE(ui.lane(2).settings[Field::WarnOn], Setting::fixed(1500));
    }

    void aPulsesStartLengthPeriodAndNoticeAreDragged() {
        EditorDriver ui(
            m_folder.write("pulse.chunk.json", R"({"format": 2, "lanes": [{"kind": "road", "offset": 0,
            "layers": [{"does": "kills", "columns": [4], "pulse": {"period": 900, "on": 300, "offset": 0}}]}]})"));
        const Chunk before = ui.document.chunk();
        const auto pulse = [&](Field field) { return ui.lane(0).layers[0].settings[field]; };
        ui.click(pointAt(ui, 0, Tick(150), 1));
        dragBy(ui, 0, Tick(150), 25, 1);
        QCOMPARE(pulse(Field::PulseOffset), Setting::fixed(800));
        dragBy(ui, 0, Tick(400), 25, 1);
        QCOMPARE(pulse(Field::PulseOn), Setting::fixed(400));
        dragBy(ui, 0, Tick(820), -15, 1);
        QCOMPARE(pulse(Field::PulseWarn), Setting::fixed(240));
        dragBy(ui, 0, Tick(1000), 50, 1);
        QCOMPARE(pulse(Field::PulsePeriod), Setting::fixed(1100));
        QVERIFY(ui.lane(0).settings == before.lanes[0].settings);

        for (int drag = 0; drag < 4; ++drag) {
            QVERIFY(ui.document.isModified());
            ui.press("Ctrl+Z");
        }
        QVERIFY(ui.document.chunk() == before);
    }

    void snappingLinesABarUpWithAnotherLanes() {
        EditorDriver ui(m_chunk);
        ui.press("S");
        const Tick other = barAfter(ui, 0, Tick(1900)).ticks.begin;
        const Tick own = barAfter(ui, 1, Tick(0)).ticks.begin;
        dragBy(ui, 1, own + Tick(80), static_cast<int>((other - own).count() / 4) + 3);
        QCOMPARE(barAfter(ui, 1, other - Tick(300)).ticks.begin, other);
    }

    void aPatternsObjectsAreAddedMovedAndResized() {
        EditorDriver ui(m_chunk);
        ui.click(pointAt(ui, 1, Tick(50)));
        ui.click("spacing.1");
        const Bar first = barAfter(ui, 1, Tick(0));
        QTest::mouseDClick(&ui.window(), Qt::LeftButton, {}, pointAt(ui, 1, first.ticks.begin + Tick(500)));
        QCOMPARE(ui.lane(1).objectCount(), 2);

        const Part added = ui.lane(1).objects[1];
        dragBy(ui, 1, first.ticks.begin + Tick(80), -10);
        QCOMPARE(barAfter(ui, 1, first.ticks.begin - Tick(100)).ticks.begin, first.ticks.begin - Tick(40));
        dragBy(ui, 1, first.ticks.end - Tick(40), 25);
        QCOMPARE(ui.lane(1).objects[0].settings[Field::Length], Setting::fixed(2500));
        QVERIFY(ui.lane(1).objects[1] == added);
    }

    void scrubbingMovesThePlayfieldAndChangesNothing() {
        EditorDriver ui(m_chunk);
        const QImage before = ui.pixelsOf("playfield");
        const QPoint ruler(pointAt(ui, 0, Tick(600)).x(), ui.pointIn("ruler").y());
        ui.drag(ruler - QPoint(60, 0), ruler);
        QCOMPARE(ui.editor.preview()->now().tick, Tick(600));
        QVERIFY(shareThatDiffers(before, ui.pixelsOf("playfield")) > 0.005);
        ui.press("Space");
        QTRY_VERIFY_WITH_TIMEOUT(ui.editor.preview()->now().tick > Tick(600), patienceMs);
        QVERIFY(!ui.document.isModified());
    }
};

LANESMITH_TEST(TimelineTest)

} // namespace lanesmith::testing

#include "timeline_test.moc"
