#include "tests/ui/editor_driver.h"

namespace lanesmith::testing {

class ThingsTest : public QObject {
    Q_OBJECT
    Desktop m_desktop;
    ScratchFolder m_folder;

    static void addLayer(const EditorDriver& ui, const QString& id) {
        ui.click("layerMenu");
        ui.click(ui.pointIn("part.pulse", {0.5, 1.5})); // A submenu's entry has no name.
        ui.click("palette." + id);
    }

    static void define(const EditorDriver& ui, const QString& name) {
        ui.click("layerMenu");
        ui.click("part.define");
        ui.enter("define.name", name);
    }

private slots:
    void initTestCase() {
        m_folder.write("project.json", R"({"format": 1})");
        m_folder.write("a.chunk.json",
                       R"({"format": 1, "lanes": [{"kind": "road", "speed": 3}, {"kind": "grass"}]})");
    }

    void aPlainRoadShowsNoneOfThisUntilAsked() {
        EditorDriver ui(m_folder.path());
        ui.document.selectLanes({0});
        std::ignore = ui.item("speed.value");
        for (const char* name : {"thing", "pulses", "layer.0", "following", "pulse.period.value"}) {
            QVERIFY2(!ui.find(name), name);
        }
        ui.click("layerMenu");
        ui.click("part.pulse");
        QVERIFY(ui.lane(0).pulses);
        QTRY_VERIFY_WITH_TIMEOUT(ui.find("pulse.period.value"), patienceMs);
    }

    void layersAreAddedFromTheMenuAndRemoved() {
        EditorDriver ui(m_folder.path());
        ui.document.selectLanes({1});
        addLayer(ui, "snake");
        QCOMPARE(ui.lane(1).layers.size(), 1U);
        QTRY_VERIFY_WITH_TIMEOUT(!ui.find("part.pulse"), patienceMs);
        addLayer(ui, "gate");
        QCOMPARE(ui.lane(1).layers.size(), 2U);
        QCOMPARE(ui.textOf("layer.2"), "Gate");
        QTRY_VERIFY_WITH_TIMEOUT(!ui.find("part.pulse"), patienceMs);

        ui.click("layer.1");
        ui.click("layerMenu");
        ui.click("part.remove");
        QCOMPARE(ui.lane(1).layers.size(), 1U);
        QCOMPARE(ui.lane(1).layers[0].thing, "gate");
    }

    void aReadyLaneGetsAButtonOnceItIsUsed() {
        EditorDriver ui(m_folder.path());
        QVERIFY(!ui.find("add.own.turtles"));
        ui.click("add.more");
        ui.click("palette.turtles");
        QTRY_VERIFY_WITH_TIMEOUT(!ui.find("palette.belt"), patienceMs);
        ui.click("add.own.turtles");
        QCOMPARE(ui.lane(2).type, "turtles");
        QCOMPARE(ui.lane(3).type, "turtles");
    }

    void aTypeIsDefinedAddedAndChangedForAll() {
        EditorDriver ui(m_folder.path());
        ui.document.selectLanes({0});
        define(ui, "street");
        ui.click("add.own.street");
        QCOMPARE(ui.lane(1).type, "street");

        ui.enter("speed.value", "4");
        QCOMPARE(ui.lane(0).settings[Field::Speed], Setting::fixed(3000));
        ui.click("following.apply");
        QCOMPARE(ui.lane(0).settings[Field::Speed], Setting::fixed(4000));
        ui.enter("speed.value", "5");
        ui.click("following.revert");
        QCOMPARE(ui.lane(1).settings[Field::Speed], Setting::fixed(4000));
        ui.click("following.detach");
        QCOMPARE(ui.lane(1).type, "");

        define(ui, "street");
        QVERIFY(ui.item("define.name").property("invalid").toBool());
        QCOMPARE(ui.document.catalogue().laneTypes.size(), 1U);
    }
};

LANESMITH_TEST(ThingsTest)

} // namespace lanesmith::testing

#include "things_test.moc"
