#include "tests/ui/editor_driver.h"

#include <QMimeData>

namespace lanesmith::testing {

class ThemesWindowTest : public QObject {
    Q_OBJECT

    Desktop m_desktop;
    std::optional<ScratchFolder> m_folder;

    static void drop(const EditorDriver& ui, QPoint point, const QString& fixture) {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(sourcePath("tests/fixtures/" + fixture))});
        QDragEnterEvent enter(point, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&ui.window(), &enter);
        QDropEvent letGo(point, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&ui.window(), &letGo);
    }

    static QPoint pointAt(const EditorDriver& ui, Spot spot) {
        const auto& playfield = static_cast<const Playfield&>(ui.item("playfield"));
        return playfield.mapToScene(playfield.camera().pixelOf(spot)).toPoint();
    }

    static double shareOfMagenta(const EditorDriver& ui) {
        return shareWhere(ui.pixelsOf("playfield"), [](QColor colour) {
            return colour.red() > 150 && colour.blue() > 150 && colour.green() < 40;
        });
    }

    static const auto& looksOf(const EditorDriver& ui) {
        return ui.document.project().themes.at("my-theme").looks;
    }

private slots:
    void init() {
        m_folder.emplace();
        m_folder->write("project.json", R"({"format": 1, "name": "P"})");
        m_folder->write(
            "a.chunk.json",
            R"({"format": 1, "lanes": [{"kind": "grass", "blocked": [2], "rocks": [2]}, {"kind": "road"}]})");
    }

    void aTexturedModelThatIsDroppedOnARockTakesItsPlace() {
        EditorDriver ui(m_folder->path());
        QVERIFY(ui.find("tab.theme") == nullptr);
        QCOMPARE(shareOfMagenta(ui), 0.0);
        drop(ui, pointAt(ui, {2.5, 0, 0.4F}), "models/sign.gltf");
        QTRY_VERIFY_WITH_TIMEOUT(shareOfMagenta(ui) > 0, patienceMs);
        QCOMPARE(looksOf(ui).begin()->first, "rock");

        const double before = shareOfMagenta(ui);
        ui.drag(ui.pointIn("look.scale.slider", {0.35, 0.5}), ui.pointIn("look.scale.slider", {0.95, 0.5}));
        QTRY_VERIFY_WITH_TIMEOUT(shareOfMagenta(ui) > 3 * before, patienceMs);
        ui.press("Ctrl+Z");
        QCOMPARE(looksOf(ui).at("rock").scale, wholeFraction);
        ui.press("Ctrl+Z");
        QTRY_COMPARE_WITH_TIMEOUT(shareOfMagenta(ui), 0.0, patienceMs);
    }

    void whatIsUnderThePointerIsNamed() {
        EditorDriver ui(m_folder->path());
        auto& playfield = static_cast<Playfield&>(ui.item("playfield"));
        const auto labelAt = [&](Spot spot) {
            return ui.editor.themes()->labelAt(&playfield, playfield.camera().pixelOf(spot));
        };
        QCOMPARE(labelAt({4.5, -1, 0.5F}), "Player");
        QCOMPARE(labelAt({2.5, 0, 0.3F}), "Rock");
        QCOMPARE(labelAt({6.5, 0.45}), "Grass");
    }

    void theTabEditsLooksSoundsAndLight() {
        EditorDriver ui(m_folder->path());
        ui.press("F4");
        ui.click("theme.start");
        ui.click("look/grass");
        ui.enter("look.colour.text", "magenta");
        QTRY_VERIFY_WITH_TIMEOUT(shareOfMagenta(ui) > 0.3, patienceMs);

        drop(ui, ui.pointIn("look/player"), "models/scene.vox");
        QTRY_COMPARE_WITH_TIMEOUT(looksOf(ui).size(), 2U, patienceMs);
        ui.click("reset/player");
        QCOMPARE(looksOf(ui).size(), 1U);

        ui.click("theme.page.1");
        drop(ui, ui.pointIn("sound.0"), "format-2/themed/themes/art/hop.wav");
        QTRY_COMPARE_WITH_TIMEOUT(ui.item("sound.0").property("path"), "art/hop.wav", patienceMs);

        ui.click("theme.page.2");
        ui.enter("theme.light.text", "lime");
        QTRY_COMPARE_WITH_TIMEOUT(shareOfMagenta(ui), 0.0, patienceMs);
    }

    void thePlaytestHasTheThemeAndOneKeyShowsTheHitboxes() {
        m_folder->write("project.json", R"({"format": 2, "theme": "t"})");
        m_folder->write("t.theme.json",
                        R"({"format": 2, "looks": {"player": {"model": "sign.gltf", "turn": 180}}})");
        m_folder->copyFrom(sourcePath("tests/fixtures/models"));
        EditorDriver ui(m_folder->path());
        ui.press("F5");
        QTRY_VERIFY_WITH_TIMEOUT(ui.editor.playtest()->isActive() && shareOfMagenta(ui) > 0, patienceMs);
        const auto& playfield = static_cast<const Playfield&>(ui.item("playfield"));
        QVERIFY(playfield.sketch().instancesOf(Shape::Marker).empty());
        ui.press("F3");
        QTRY_VERIFY_WITH_TIMEOUT(!playfield.sketch().instancesOf(Shape::Marker).empty(), patienceMs);
    }
};

LANESMITH_TEST(ThemesWindowTest)

} // namespace lanesmith::testing

#include "themes_test.moc"
