#include "tests/ui/editor_driver.h"

namespace lanesmith::testing {

class InspectorTest : public QObject {
    Q_OBJECT
    Desktop m_desktop;
    ScratchFolder m_folder;

    static bool tabsTo(const EditorDriver& ui, const QString& name, int mostPresses) {
        for (int press = 0; press < mostPresses && !ui.item(name).hasActiveFocus(); ++press) {
            ui.press("Tab");
        }
        return ui.item(name).hasActiveFocus();
    }

private slots:
    void initTestCase() {
        m_folder.write("project.json", R"({"format": 1})");
        m_folder.write("a.chunk.json", R"({"format": 1, "lanes": [{"kind": "road"}]})");
        m_folder.write("b.chunk.json",
                       R"({"format": 1, "tags": ["snow", "sand"], "lanes": [{"kind": "road"}]})");
        m_folder.write("s.scenario.json", R"({"format": 1, "sequence": ["a", "a"]})");
    }

    void tagsAreCompletedByKeyAndByClick() {
        EditorDriver ui(m_folder.path());
        ui.typeInto("chunkTags", "ice, Sn");
        ui.press("Down");
        ui.type(", s");
        ui.click("tagOffer.sand");
        QCOMPARE(ui.editor.chunkInspector()->tags(), "ice, snow, sand");
        QVERIFY(!ui.find("tagOffer.sand"));
    }

    void aChoiceOfAFewIsOneStopForTab() {
        EditorDriver ui(m_folder.path());
        ui.document.selectLanes({0});
        ui.item("kind").forceActiveFocus();
        QVERIFY(tabsTo(ui, "layerMenu", 1));
        QVERIFY(tabsTo(ui, "speed.mode.2", 3));
        ui.press("Left");
        ui.press("Return");
        QCOMPARE(ui.lane(0).settings[Field::Speed].mode, Setting::Mode::Ranged);
    }

    void theTableIsWorkedFromTheKeyboard() {
        EditorDriver ui(m_folder.path());
        ui.click("tab.table");
        ui.item("table.all").forceActiveFocus();
        QVERIFY(tabsTo(ui, "table.rows", 11));
        ui.press("Down");
        ui.press("Return");
        QVERIFY(tabsTo(ui, "table.addTags", 2));
        ui.type("ice");
        ui.press("Return");
        QCOMPARE(ui.editor.chunkInspector()->tags(), "snow, sand, ice");
    }

    void eachCopyOfARunIsPicturedWithItsOwnRoll() {
        EditorDriver ui(m_folder.path());
        ui.document.select({.scenario = "s"});
        const QImage before = ui.pixelsOf("copyPicture.1");
        ui.editor.preview()->setSeed(1);
        QVERIFY(shareThatDiffers(before, ui.pixelsOf("copyPicture.1")) > 0.02);
    }
};

LANESMITH_TEST(InspectorTest)

} // namespace lanesmith::testing

#include "inspector_test.moc"
