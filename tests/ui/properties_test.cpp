#include "core/format/property_json.h"
#include "tests/ui/editor_driver.h"

namespace lanesmith::testing {

class PropertiesTest : public QObject {
    Q_OBJECT
    Desktop m_desktop;
    ScratchFolder m_typed;
    ScratchFolder m_plain;

    static QString jsonOf(const Extras& extras) { return toQt(propertiesIn(extras)); }

    static void pick(const EditorDriver& ui, const QString& phrase, const QString& option) {
        ui.click("phrase." + phrase);
        ui.click("option." + option);
    }

private slots:
    void initTestCase() {
        m_typed.copyFrom(sourcePath("tests/fixtures/format-2/typed"));
        m_plain.write("project.json", R"({"format": 1})");
        m_plain.write("a.chunk.json", R"({"format": 1, "lanes": [{"kind": "grass"}, {"kind": "grass"}]})");
    }

    void aDeclaredPropertyGetsAFieldAndItsValuesFollowARenaming() {
        EditorDriver ui(m_plain.path());
        ui.document.selectLanes({0, 1});
        std::ignore = ui.item("laneProperties.text");
        QVERIFY(!ui.find("laneProperties.asJson"));
        ui.click("laneProperties.declare");
        pick(ui, "Declare", "A number");
        ui.enter("phrase.Most", "5");
        ui.click("declarations.close");

        QVERIFY(!ui.find("laneProperties.text"));
        ui.enter("property.property", "6");
        QCOMPARE(ui.item("property.property").property("refusal"), "It must be a number of at most 5.");
        ui.enter("property.property", "2,5");
        QCOMPARE(jsonOf(ui.lane(1).extras), R"({"property":2.5})");

        const Project before = ui.document.project();
        ui.click("laneProperties.declare");
        ui.enter("phrase.Property", "grip");
        ui.click("declarations.close");
        QCOMPARE(jsonOf(ui.lane(0).extras), R"({"grip":2.5})");
        QCOMPARE(ui.textOf("property.grip"), "2.5");
        ui.press("Ctrl+Z");
        QVERIFY(ui.document.project() == before);

        ui.click("revert.property");
        QVERIFY(ui.lane(0).extras.empty());
    }

    void aWrongValueIsShownAndOutlastsOtherEdits() {
        EditorDriver ui(m_typed.path());
        ui.click("chunkProperties.asJson");
        ui.item("chunkProperties.text").forceActiveFocus();
        ui.press("Ctrl+A");
        ui.type(R"({"music": 5, "mine": [1]})");
        ui.press("Tab");
        QCOMPARE(ui.textOf("problem.music"), "The file says 5. It must be text.");
        ui.enter("chunkName", "Quay");
        QCOMPARE(jsonOf(ui.document.chunk().extras), R"({"music":5,"mine":[1]})");
        ui.enter("property.music", "<b>loud</b>");
        QCOMPARE(jsonOf(ui.document.chunk().extras), R"({"music":"<b>loud</b>","mine":[1]})");
        QVERIFY(!ui.find("problem.music"));

        ui.typeInto("chunkProperties.text", R"({"mine": 2})");
        ui.press("Escape");
        QCOMPARE(jsonOf(ui.document.chunk().extras), R"({"mine":2})");
    }

    void severalLanesShowWhereTheyDiffer() {
        EditorDriver ui(m_typed.path());
        ui.document.selectLanes({0, 1});
        QCOMPARE(ui.item("property.surface").property("displayText"), "Mixed");
        ui.editor.laneInspector()->properties()->choose("surface", 0);
        QCOMPARE(ui.item("property.surface").property("displayText"), "stone");
        QCOMPARE(jsonOf(ui.lane(1).extras), R"({"surface":"stone","wind":[1,2]})");
    }

    void aColourIsPickedFromItsSwatch() {
        const ScratchFolder folder;
        folder.write(
            "project.json",
            R"({"format": 2, "declared_properties": [{"name": "glow", "type": "color", "on": ["chunk"]}]})");
        folder.write("a.chunk.json", R"({"format": 1, "lanes": [{"kind": "grass"}]})");
        EditorDriver ui(folder.path());
        ui.click("swatch.glow");
        QObject* picker = ui.item("swatch.glow").findChild<QObject*>("picker");
        QTRY_VERIFY_WITH_TIMEOUT(picker->property("visible").toBool(), patienceMs);
        picker->setProperty("selectedColor", QColor("teal"));
        QMetaObject::invokeMethod(picker, "accept");
        QCOMPARE(ui.textOf("property.glow"), "#008080");
    }

    void itemsAndSpawnPointsHaveTheirsInTheSpawnsTab() {
        EditorDriver ui(m_typed.path());
        ui.click("tab.spawns");
        pick(ui, "rare", "Default (no)");
        QVERIFY(ui.lane(0).spawns[0].extras.empty());
        ui.item("phrase.heals").forceActiveFocus();
        ui.enter("phrase.heals", "4");
        QCOMPARE(jsonOf(ui.document.project().settings.itemTables[0].items[0].extras), R"({"heals":4})");
    }

    void aPropIsPlacedOnATileAndDrawnThere() {
        EditorDriver ui(m_plain.path());
        ui.click("tab.spawns");
        ui.click("spawnTool.3");
        pick(ui, "Pick", "hay");
        const Playfield& playfield = *qobject_cast<Playfield*>(&ui.item("playfield"));
        const QPoint tile = playfield.mapToScene(playfield.camera().pixelOf({2.5, 1})).toPoint();
        ui.click("tab.chunk");
        const QImage before = ui.pixelsOf("playfield");
        ui.click("tab.spawns");
        ui.click("spawnTool.3");
        ui.click(tile);
        QVERIFY(ui.lane(1).props == std::vector<PropSlot>({{.column = 2, .prop = "hay"}}));
        ui.click("tab.chunk");
        ui.document.selectLanes({});
        QVERIFY(shareThatDiffers(before, ui.pixelsOf("playfield")) > 0.001);
        ui.press("Ctrl+Z");
        QVERIFY(ui.lane(1).props.empty());
    }
};

LANESMITH_TEST(PropertiesTest)

} // namespace lanesmith::testing

#include "properties_test.moc"
