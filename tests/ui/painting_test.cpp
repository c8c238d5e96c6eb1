#include "app/playfield/playfield.h"
#include "tests/ui/editor_driver.h"

namespace lanesmith::testing {

class PaintingTest : public QObject {
    Q_OBJECT
    Desktop m_desktop;
    ScratchFolder m_folder;
    const QString m_chunk = m_folder.write("a.chunk.json", R"({"format": 1, "lanes": [
        {"kind": "road"}, {"kind": "grass"}, {"kind": "pond", "pads": [0]}]})");

    static Playfield& playfieldOf(const EditorDriver& ui) {
        return *qobject_cast<Playfield*>(&ui.item("playfield"));
    }

    static QPoint tile(const EditorDriver& ui, int lane, int column, float height = 0) {
        ui.settle();
        const Playfield& playfield = playfieldOf(ui);
        return playfield
            .mapToScene(playfield.camera().pixelOf({column + 0.5, static_cast<double>(lane), height}))
            .toPoint();
    }

private slots:
    void theFirstClickSelectsAndTheNextPaints() {
        EditorDriver ui(m_chunk);
        ui.click(tile(ui, 1, 2));
        QVERIFY(!ui.document.isModified());
        ui.click(tile(ui, 1, 2));
        QVERIFY(ui.lane(1).columns.contains(2));
        ui.click(tile(ui, 1, 2, 0.9F));
        QVERIFY(ui.lane(1).columns.empty());

        ui.editor.lanes()->pickAll();
        ui.click(tile(ui, 1, 2));
        QTest::mouseDClick(&ui.window(), Qt::LeftButton, {}, tile(ui, 2, 4));
        QCOMPARE(ui.document.selection().lanes, LaneSet{2});
        QVERIFY(!ui.document.isModified());
    }

    void aClickPlacesAnObjectOfTheChosenLayer() {
        EditorDriver ui(m_folder.write("spikes.chunk.json", R"({"format": 2, "lanes": [{"kind": "grass"},
            {"kind": "road", "layers": [{"does": "kills", "thing": "spikes", "columns": [0]}]}]})"));
        ui.click(tile(ui, 1, 2));
        ui.click(tile(ui, 1, 2));
        QVERIFY(!ui.document.isModified());
        ui.click("layer.1");
        ui.click(tile(ui, 1, 2));
        QCOMPARE(ui.lane(1).layers[0].columns.bits, 0b101U);
        ui.click(tile(ui, 1, 0));
        QCOMPARE(ui.lane(1).layers[0].columns.bits, 0b100U);
        QVERIFY(ui.lane(1).columns.empty());
    }

    void aStrokeIsOneStepAndOtherDragsOrbit() {
        EditorDriver ui(m_chunk);
        ui.document.selectLanes({2});
        ui.drag(tile(ui, 2, 3), tile(ui, 2, 6));
        QCOMPARE(ui.lane(2).columns.bits, 0b1111001U);
        QCOMPARE(playfieldOf(ui).view(), Playfield::View::Game);
        ui.press("Ctrl+Z");
        QVERIFY(!ui.document.isModified());

        ui.drag(tile(ui, 1, 3), tile(ui, 2, 6));
        QCOMPARE(playfieldOf(ui).view(), Playfield::View::Orbit);
        QVERIFY(!ui.document.isModified());
    }
};

LANESMITH_TEST(PaintingTest)

} // namespace lanesmith::testing

#include "painting_test.moc"
