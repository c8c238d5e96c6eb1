#include "app/art/gltf_file.h"
#include "app/art/lighten.h"
#include "app/art/model_file.h"
#include "app/art/model_limits.h"
#include "app/art/voxel_grid.h"
#include "tests/support/files.h"
#include "tests/support/property.h"
#include "tests/support/test.h"

#include <QDirIterator>

#include <set>

namespace lanesmith::testing {

class ModelFilesTest : public QObject {
    Q_OBJECT

    static QString fixture(const QString& name) { return sourcePath("tests/fixtures/" + name); }

    static ModelFile load(const QString& path) {
        const std::filesystem::path file = path.toStdString();
        return loadModel(file, file.parent_path());
    }

    static std::set<QRgb> coloursOf(const Mesh& mesh) {
        std::set<QRgb> colours;
        for (const Surface& surface : mesh.surfaces) {
            for (const Vertex& vertex : surface.vertices) {
                const QVector4D parts = vertex.colour * 255;
                colours.insert(qRgba(qRound(parts.x()), qRound(parts.y()), qRound(parts.z()), 0));
            }
        }
        return colours;
    }

    static bool spans(const Bounds& bounds, QVector3D low, QVector3D high) {
        return (bounds.low - low).length() + (bounds.high - high).length() < 1e-4F;
    }

    static Surface cube() {
        VoxelGrid grid({1, 1, 1});
        grid.set({}, 1);
        return grid.surface({});
    }

private slots:
    void aVoxSceneIsPlacedAndTurnedWithoutItsHiddenParts() {
        const auto model = load(fixture("models/scene.vox")).model;
        QVERIFY(spans(model->bounds, {-1, 0, -2}, {1, 4, 2}));
        QCOMPARE(model->triangles, 24U);
        QVERIFY(coloursOf(model->mesh) == (std::set<QRgb>{0xff0000, 0x0000ff}));
    }

    void aVoxWithoutAPaletteHasTheDefaultOne() {
        const auto model = load(fixture("format-2/themed/themes/art/cart.vox")).model;
        QVERIFY(coloursOf(model->mesh) == (std::set<QRgb>{0xffffff, 0xffffcc}));
        QCOMPARE(model->bounds.size(), QVector3D(2, 2, 4));
    }

    void theSurfaceOfAnyVoxelsEnclosesJustThem() {
        QVERIFY(holds([] {
            VoxelGrid grid({4, 3, 5});
            std::set<Cell> filled;
            for (std::int64_t left = anyIn(0, 90); left > 0; --left) {
                const Cell cell{anyIndex(4), anyIndex(3), anyIndex(5)};
                grid.set(cell, static_cast<std::uint8_t>(anyIn(1, 2)));
                filled.insert(cell);
            }
            const Surface surface = grid.surface({});
            float volume = 0;
            for (std::size_t first = 0; first < surface.indices.size(); first += 3) {
                const QVector3D corner = surface.vertices[surface.indices[first]].position;
                volume += QVector3D::dotProduct(corner, surface.areaAt(first)) / 3;
            }
            return qRound(volume * 100) == 100 * std::ssize(filled);
        }));
    }

    void aGltfSceneKeepsItsTransformsAndEachWayOfColouring() {
        const auto model = load(fixture("models/parts.gltf")).model;
        QVERIFY(spans(model->bounds, {8, 0, -1}, {11, 3, 4}));
        QCOMPARE(model->triangles, 6U);
        QVERIFY(coloursOf(model->mesh) == (std::set<QRgb>{0x800000, 0x00ff00, 0x00ffff}));
        const Surface& surface = model->mesh.surfaces.at(0);
        for (std::size_t first = 0; first < surface.indices.size(); first += 3) {
            const QVector3D normal = surface.vertices[surface.indices[first]].normal;
            QVERIFY(QVector3D::dotProduct(normal, surface.areaAt(first).normalized()) > 0.99F);
        }
    }

    void aSkinnedMeshStandsAsItsSkeletonDoes() {
        QVERIFY(spans(load(fixture("models/skinned.gltf")).model->bounds, {0, 3, 0}, {2, 5, 0}));
    }

    void aPictureStaysATextureAndSurvivesWriting() {
        const Mesh mesh = load(fixture("models/sign.gltf")).model->mesh;
        const Finish again = readGltf(writeGlb(mesh), {}).surfaces.at(0).finish;
        QCOMPARE(again.texture,
                 QImage(fixture("models/quarters.png")).convertToFormat(QImage::Format_RGBA8888));
        QVERIFY(again.blocky && again.twoSided && again.cutOff == 0.5F);
    }

    void onlyWhatHidesItsBackBecomesOneSided() {
        const auto staysTwoSided = [](const std::function<bool(QVector3D)>& lacksSide) {
            const Surface whole = cube();
            Surface surface{{.twoSided = true}, whole.vertices};
            for (std::size_t nth = 0; nth < whole.indices.size(); ++nth) {
                if (!lacksSide(whole.vertices[whole.indices[nth]].normal)) {
                    surface.indices.push_back(whole.indices[nth]);
                }
            }
            return lightened({{surface}}).surfaces.at(0).finish.twoSided;
        };
        QVERIFY(!staysTwoSided([](QVector3D) { return false; }));
        QVERIFY(!staysTwoSided([](QVector3D side) { return side.y() < 0; }));
        QVERIFY(staysTwoSided([](QVector3D side) { return side.y() > 0; }));
        QVERIFY(staysTwoSided([](QVector3D side) { return side.x() != 0; }));
    }

    void everyReferenceModelLoads() {
        const QString folder = referencePath("models");
        SKIP_WITHOUT_REFERENCE(folder);
        int count = 0;
        for (QDirIterator files(folder, {"*.glb", "*.vox"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext(); ++count) {
            const ModelFile loaded = load(files.next());
            QCOMPARE(loaded.failure, "");
            QVERIFY(coloursOf(loaded.model->mesh).size() > 1);
        }
        QVERIFY(count >= 9);
    }

    void aBadFileGetsItsCause_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        const auto row = [](const char* cause, const char* name, const QByteArray& bytes) {
            QTest::newRow(cause) << name << bytes;
        };
        const auto changed = [](const char* name, const char* from, const char* to) {
            return contentsOf(fixture("models/") + name).replace(from, to);
        };
        row("is not a .glb, .gltf or .vox file", "a.fbx", "");
        row("is not a MagicaVoxel file", "a.vox", "");
        row("is damaged: it ends too soon", "a.vox", contentsOf(fixture("models/scene.vox")).left(400));
        row("is damaged: a rotation is not one", "a.vox", changed("scene.vox", "17", "15"));
        row("is not glTF", "a.glb", "a pointer that git left");
        row("is not glTF: ", "a.gltf", QByteArray(100'000, '['));
        row("has nothing to draw", "a.gltf", R"({"asset": {"version": "2.0"}})");
        row("is packed with", "a.gltf", R"({"extensionsRequired": ["KHR_draco_mesh_compression"]})");
        row("needs \"quarters.png\", which cannot be read", "a.gltf",
            contentsOf(fixture("models/sign.gltf")));
        row("needs \"../q.png\", which is outside the project", "a.gltf",
            changed("sign.gltf", "quarters", "../q"));
        row("is damaged: a texture is no PNG", "a.gltf", changed("sign.gltf", "quarters.png", "a.gltf"));
        row("is damaged: a node is in the scene twice", "a.gltf", changed("parts.gltf", "[1, 2, 3]", "[0]"));
        row("is damaged: an accessor reaches past", "a.gltf",
            changed("skinned.gltf", "count\": 6", "count\": 60"));
        row("has more than the limit of 100000 triangles", "a.gltf",
            changed("skinned.gltf", "count\": 6", "count\": 6000000000"));
    }

    void aBadFileGetsItsCause() {
        QFETCH(QString, name);
        QFETCH(QByteArray, bytes);
        const ScratchFolder folder;
        const ModelFile loaded = load(folder.write(name, bytes));
        QVERIFY2(!loaded.model && loaded.failure.starts_with(QTest::currentDataTag()),
                 loaded.failure.c_str());
    }

    void aHugeFileIsRefusedUnread() {
        const ScratchFolder folder;
        QVERIFY(QFile::resize(folder.write("a.glb", ""), limits::artFile.bytes + 1));
        QVERIFY(load(folder.path("a.glb")).failure.ends_with("the size limit is 64 MiB"));
    }

    void anyDamageGivesAModelOrACause() {
        const QByteArray vox = contentsOf(fixture("models/scene.vox"));
        const auto glb = QByteArray::fromStdString(writeGlb(load(fixture("models/sign.gltf")).model->mesh));
        const ScratchFolder folder;
        QVERIFY(holds([&] {
            const bool isVox = anyIn(0, 1) == 0;
            QByteArray bytes = isVox ? vox : glb;
            for (std::int64_t left = anyIn(1, 3); left > 0; --left) {
                bytes[anyIndex(bytes.size())] =
                    static_cast<char>(anyIn(0, 1) == 0 ? anyIn('0', '9') : anyIn(0, 255));
            }
            const ModelFile loaded = load(folder.write(isVox ? "a.vox" : "a.glb", bytes));
            return (loaded.model != nullptr) == loaded.failure.empty();
        }));
    }
};

LANESMITH_TEST(ModelFilesTest)

} // namespace lanesmith::testing

#include "model_files_test.moc"
