#include "app/playfield/fitting.h"
#include "app/playfield/object_sketch.h"
#include "app/playfield/sides.h"
#include "app/themes/look_checks.h"
#include "core/edit/project_edits.h"
#include "tests/app/editing.h"
#include "tests/support/property.h"

namespace lanesmith::testing {

class ThemesTest : public QObject {
    Q_OBJECT
    Headless m_application;

    static QString modelFile(const QString& name) { return sourcePath("tests/fixtures/models/" + name); }
    static QString cartFile() { return sourcePath("tests/fixtures/format-2/themed/themes/art/cart.vox"); }

    /// Every file is the cart: 2 by 2 by 4 voxels, with its cab toward +z.
    static LoadedTheme loaded(const Theme& theme) {
        static const SharedModel cart =
            loadModel(cartFile().toStdString(), sourcePath("").toStdString()).model;
        return {theme, [](const std::string&, const std::string& path) {
                    return path == "broken" ? nullptr : cart;
                }};
    }

    static WorldObject carOf(std::int64_t length, std::string_view name = {}) {
        return LookUse{ObjectKind::Car, Role::Kills, milliTiles(length), true}.objectOf(name);
    }

    static Mesh drawn(const Look& look, const WorldObject& object, Tick tick = {}) {
        const LoadedTheme theme = loaded({.looks = {{std::string(lookKeyOf(object)), look}}});
        Sketch sketch;
        sketchObject(sketch, object, theme.appearanceOf(object, {}), LaneKind::Grass, {tick});
        return sketch.baked();
    }

    struct Theming : Editing {
        Theming() : Editing({{"a", oneRoad}}) {}

        ThemeDesk& desk = *editor.themes();

        [[nodiscard]] const Model* carModel() {
            return editor.preview()->themeAt(0).appearanceOf(carOf(1500), {}).file;
        }
        [[nodiscard]] const Problems& problems() const { return desk.shelf().loaded().problems; }
        void giveCar(const QString& file, LookEditor::Place place = LookEditor::Place::Models) const {
            desk.look()->take("car", place, {QUrl::fromLocalFile(file)});
        }
    };

private slots:
    void aNameCountsBeforeAKindAndWhatIsLeftOutIsBuiltIn() {
        const Catalogue things{.things = {{.id = "eel", .model = "snake", .colour = "#0000ff"}}};
        const LoadedTheme theme = loaded({.looks = {{"car", {.models = {"cart"}}},
                                                    {"otter", {.colours = {"#ff0000", "#00ff00"}}},
                                                    {"van", {.models = {"crocodile"}}},
                                                    {"gate", {.models = {"broken"}}}}});
        const auto of = [&](std::string_view name, int variant = 0) {
            WorldObject object = carOf(1500, name);
            object.variant = variant;
            const Appearance appearance = theme.appearanceOf(object, things);
            return std::string(appearance.file != nullptr ? "file" : appearance.builtIn->name) +
                   QColor(appearance.paint).name().toStdString();
        };
        QCOMPARE(of(""), "file#ffffff");
        QCOMPARE(of("barge"), "file#ffffff");
        QCOMPARE(of("eel"), "snake#0000ff");
        QCOMPARE(of("otter", 3), "otter#00ff00");
        QCOMPARE(of("van"), "crocodile#4d9a48");
        QCOMPARE(of("gate"), "gate#c3cad9");
    }

    void aModelIsJustAsLongAsWhatKills() {
        QVERIFY(holds([] {
            const Look look{.models = {"cart"},
                            .fit = static_cast<Fit>(anyIndex(fitNames.size())),
                            .head = anyIn(0, 1) == 0 ? "" : "cart",
                            .tail = anyIn(0, 1) == 0 ? "" : "cart",
                            .turn = static_cast<int>(90 * anyIn(-4, 4))};
            const WorldObject car = carOf(2 * anyIn(50, 10'000));
            const Bounds bounds = boundsOf(drawn(look, car));
            const double half = inTiles(car.extent.end);
            return std::abs(bounds.high.x() - half) + std::abs(bounds.low.x() + half) < 0.01 &&
                   std::abs(bounds.low.y()) < 0.001F && bounds.size().z() < 1;
        }));
    }

    void aVehicleFacesTheWayThatItGoes() {
        const auto cabOf = [](const Mesh& mesh) {
            return std::ranges::max(mesh.surfaces[0].vertices, {},
                                    [](const Vertex& each) {
                                        return each.position.y() + std::abs(each.position.x()) / 100;
                                    })
                .position.x();
        };
        WorldObject car = carOf(2000);
        // A vehicle from MagicaVoxel drives away from the viewer, which puts this one's cab at the back.
        QCOMPARE(cabOf(drawn({.models = {"cart"}}, car)), -1.0F);
        QCOMPARE(cabOf(drawn({.models = {"cart"}, .turn = 180}, car)), 1.0F);
        car.velocity = -car.velocity;
        QCOMPARE(cabOf(drawn({.models = {"cart"}}, car)), 1.0F);
    }

    void aLongObjectRepeatsUnlessItIsToldToStretch() {
        const std::size_t one = drawn({.models = {"cart"}}, carOf(1720)).triangleCount();
        QCOMPARE(drawn({.models = {"cart"}}, carOf(3000)).triangleCount(), one);
        QCOMPARE(drawn({.models = {"cart"}}, carOf(8600)).triangleCount(), 5 * one);
        QCOMPARE(drawn({.models = {"cart"}, .fit = Fit::Stretch}, carOf(8600)).triangleCount(), one);
    }

    void noTriangleThatFacesTheCameraIsLeftOut() {
        const SharedModel model =
            loadModel(modelFile("scene.vox").toStdString(), sourcePath("").toStdString()).model;
        QVERIFY(holds([&] {
            const auto degrees = [](int least, int most) { return static_cast<float>(anyIn(least, most)); };
            QMatrix4x4 tilt;
            tilt.rotate(QQuaternion::fromEulerAngles(degrees(0, 90), 0, degrees(0, 90)));
            Mesh tilted;
            tilted.add(model->mesh.surfaces[0], tilt);
            QMatrix4x4 pose;
            pose.rotate(degrees(0, 359), 0, 1, 0);
            Sketch sketch;
            sketch.add(*model, {}, pose, ~QRgb{0});
            const QVector3D camera =
                Camera{.angles = {degrees(0, 359), degrees(20, 90)}}.rotation() * QVector3D(0, 0, 1);

            const auto facingCamera = [&](const Surface& surface) {
                int count = 0;
                for (std::size_t first = 0; first < surface.indices.size(); first += 3) {
                    count +=
                        QVector3D::dotProduct(pose.mapVector(surface.areaAt(first)), camera) > 0.05F ? 1 : 0;
                }
                return count;
            };
            const Surface& whole = tilted.surfaces[0];
            const Surface sent{
                {}, whole.vertices, indicesInSight(whole, sidesSeen(sketch.instancesOf(*model), camera))};
            return facingCamera(sent) == facingCamera(whole);
        }));
        QVERIFY(indicesInSight(model->mesh.surfaces[0], {.right = true, .front = true}).size() <
                2 * model->triangles);
    }

    void aModelShowsItsPulseAndItsNotice() {
        WorldObject trap = LookUse{ObjectKind::Hazard, Role::Kills}.objectOf("trap");
        trap.pulse = {.period = Tick(900), .on = Tick(300), .warn = Tick(150)};
        const Look look{.models = {"cart"}};
        const float top = boundsOf(drawn(look, trap, Tick(100))).high.y();
        QVERIFY(drawn(look, trap, Tick(500)).surfaces.empty());
        const float peeping = boundsOf(drawn(look, trap, Tick(800))).high.y();
        QVERIFY(peeping > top / 6 && peeping < top / 2);
    }

    void aModelThatBeliesWhatKillsIsWarnedOf() {
        const ScratchProject folder({{"a", oneRoad}});
        Project project = folder.load().project;
        const auto problemsAt = [&](std::int64_t scale, Fit fit) {
            project.themes["t"] = {.looks = {{"car", {.models = {"cart"}, .fit = fit, .scale = scale}}}};
            return lookProblems(project, "t", loaded(project.themes["t"]), lookUsesOf(project));
        };
        QVERIFY(problemsAt(1200, Fit::Auto).empty() && problemsAt(500, Fit::Repeat).empty());
        QCOMPARE(problemsAt(2000, Fit::Auto).at(0).check, misfitCheck);
        const Problem tooShort = problemsAt(500, Fit::Auto).at(0);
        QVERIFY(tooShort.cause.starts_with("the model is 0.75 tiles long, and what kills is 1.5"));
        QCOMPARE(patched(project, tooShort.fix->patch).themes["t"].looks["car"].scale, wholeFraction);
    }

    void aFileIsCopiedInWithItsTextureAsOneStep() {
        Theming theming;
        theming.giveCar(modelFile("sign.gltf"));
        QTRY_VERIFY(theming.carModel() != nullptr);
        QVERIFY(theming.editor.files()->save());
        QVERIFY(theming.folder.read("themes/my-theme.theme.json")
                    .contains(R"("car": {"model": "art/sign/sign.gltf"})"));
        QCOMPARE(theming.folder.read("themes/art/sign/quarters.png"), contentsOf(modelFile("quarters.png")));

        theming.document.undo();
        QVERIFY(theming.document.project().themes.empty() &&
                theming.document.project().settings.theme.empty());
        QVERIFY(theming.carModel() == nullptr && theming.document.undoLabel().isEmpty());
    }

    void aFileOfTheSameNameReplacesNothing() {
        Theming theming;
        const ScratchFolder other;
        for (const QString& file :
             {cartFile(), other.write("cart.vox", contentsOf(modelFile("scene.vox"))), cartFile()}) {
            const qsizetype before = theming.desk.look()->models().size();
            theming.giveCar(file, LookEditor::Place::Variant);
            QTRY_COMPARE(theming.desk.look()->models().size(), before + 1);
        }
        QCOMPARE(theming.desk.look()->models(),
                 (QStringList{"art/cart.vox", "art/cart-2.vox", "art/cart.vox"}));
    }

    void aDamagedFileIsNotTaken() {
        Theming theming;
        const ScratchFolder other;
        const auto before = theming.folder.everything();
        theming.giveCar(other.write("a.vox", "VOX "));
        QTRY_VERIFY(theming.editor.notices()->property("warning").toString().endsWith(
            "a.vox: is damaged: it ends too soon"));
        QVERIFY(!theming.document.isModified() && theming.folder.everything() == before);
    }

    void aChangedFileReloadsAndABrokenOneGivesWayToTheBuiltInLook() {
        Theming theming;
        theming.giveCar(cartFile());
        QTRY_VERIFY(theming.carModel() != nullptr);
        theming.folder.write("themes/art/cart.vox", "VOX ");
        QTRY_VERIFY(theming.carModel() == nullptr);
        QCOMPARE(theming.problems().at(0).text(),
                 R"(themes/my-theme.theme.json: looks: car: "art/cart.vox" is damaged: it ends too soon)");
        theming.folder.write("themes/art/cart.vox", contentsOf(modelFile("scene.vox")));
        QTRY_VERIFY(theming.carModel() != nullptr);
        QVERIFY(theming.carModel()->triangles == 24 && theming.problems().empty());
    }

    void anEditIsOneLineAndAChangeOnDiskIsReloaded() {
        Theming theming;
        theming.giveCar(cartFile());
        QTRY_VERIFY(theming.carModel() != nullptr && theming.editor.files()->save());
        QByteArray text = theming.folder.read("themes/my-theme.theme.json");
        QCOMPARE(theming.desk.look()->setLift("0,2"), "");
        QVERIFY(theming.editor.files()->save());
        QCOMPARE(theming.folder.read("themes/my-theme.theme.json"),
                 text.replace(R"(.vox")", R"(.vox", "lift": 0.2)"));

        theming.folder.write("themes/my-theme.theme.json", text.replace("0.2", "0.5"));
        QTRY_COMPARE(theming.desk.look()->lift(), 0.5);
    }

    void theArtFollowsARenamedThemeAndSaveAs() {
        Theming theming;
        theming.folder.write("deep/old.theme.json",
                             R"({"format": 2, "looks": {"car": {"model": "sign.gltf"}}})");
        for (const QString name : {"sign.gltf", "quarters.png"}) {
            theming.folder.write("deep/" + name, contentsOf(modelFile(name)));
        }
        theming.editor.watcher()->look();
        QCOMPARE(theming.desk.library()->rename("new"), "");
        const ScratchFolder elsewhere;
        QCOMPARE(theming.editor.files()->copyTo("copy", elsewhere.path()), "");
        QVERIFY(theming.editor.files()->save());

        const ThemeLoad copy = loadThemes(loadProject(elsewhere.stdPath("copy")).value.value());
        QVERIFY(copy.problems.empty() && copy.themes->size() == 1);
        QVERIFY(copy.themes->at("new").appearanceOf(carOf(1500), {}).file != nullptr);
    }
};

LANESMITH_TEST(ThemesTest)

} // namespace lanesmith::testing

#include "themes_test.moc"
