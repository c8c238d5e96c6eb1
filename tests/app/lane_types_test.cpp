#include "tests/app/editing.h"

#include <QDir>
#include <QStandardPaths>

namespace lanesmith::testing {

class LaneTypesTest : public QObject {
    Q_OBJECT
    Headless m_application;

    /// Chunk "a" has one lane of the type "street". Of the two in "b", the second has a speed of its own.
    struct Town : Editing {
        Town() : Editing({}) {
            folder.write("project.json", R"({"format": 2,
                "lane_types": [{"id": "street", "lane": {"kind": "road", "speed": 3, "length": 2}}]})");
            folder.write("a.chunk.json", R"({"format": 2, "lanes": [{"kind": "road", "type": "street"}]})");
            folder.write("b.chunk.json", R"({"format": 2, "lanes": [{"kind": "road", "type": "street"},
                {"kind": "road", "type": "street", "speed": 5}]})");
            open();
        }

        [[nodiscard]] Setting speedIn(const std::string& chunk, int lane) const {
            return document.project().chunks.at(chunk).lanes.at(lane).settings[Field::Speed];
        }

        PartEditor& part = *editor.laneInspector()->part();
    };

    static QVariantList entriesOf(Editing& editing, const char* list) {
        return editing.editor.lanePalette()->property(list).toList();
    }

    static QStringList idsOf(Editing& editing, const char* list) {
        QStringList ids;
        for (const QVariant& entry : entriesOf(editing, list)) {
            ids << entry.toMap()["id"].toString();
        }
        return ids;
    }

    static QVariantMap entryOf(Editing& editing, const char* list, const QString& id) {
        return entriesOf(editing, list).value(idsOf(editing, list).indexOf(id)).toMap();
    }

private slots:
    void cleanup() {
        QDir(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)).removeRecursively();
    }

    void aReadyLaneBecomesTheProjectsOwnInOneStep() {
        Editing editing({{"a", oneRoad}});
        QVERIFY(idsOf(editing, "own").isEmpty());
        editing.editor.lanePalette()->addLane(entryOf(editing, "ready", "crocodile"));
        QCOMPARE(editing.lane(1).type, "crocodile");
        QCOMPARE(editing.lane(1).layers.at(0).thing, "jaws");
        QCOMPARE(idsOf(editing, "own"), QStringList{"crocodile"});
        QVERIFY(!idsOf(editing, "ready").contains("crocodile"));

        editing.document.undo();
        QVERIFY(!editing.document.isModified());
        QVERIFY(idsOf(editing, "own").isEmpty());
    }

    void everyReadyLaneCanBeCrossedAndSaved() {
        Editing editing({{"a", "[]"}});
        const QVariantList ready = entriesOf(editing, "ready");
        QCOMPARE(ready.size(), 8);
        for (const QVariant& entry : ready) {
            editing.editor.lanePalette()->addLane(entry.toMap());
            QVERIFY2(editing.editor.preview()->faultOfLane(0) == nullptr &&
                         rate(rollChunk(editing.document.chunk(), 0), {}, {}).crossable(),
                     qPrintable(entry.toMap()["id"].toString()));
            QVERIFY(editing.editor.files()->save());
            QVERIFY(editing.folder.load().project.chunks == editing.document.project().chunks);
            editing.document.undo();
        }
    }

    void aLaneIsOfferedOnlyTheLayersThatItCanHave() {
        Editing editing({{"a", R"([{"kind": "grass"}, {"kind": "river"}])"}});
        editing.document.selectLanes({0});
        QVERIFY(idsOf(editing, "layers").contains("gate"));
        editing.document.selectLanes({1});
        QVERIFY(idsOf(editing, "layers").contains("otter"));
        QVERIFY(!idsOf(editing, "layers").contains("gate"));
        editing.document.selectLanes({0, 1});
        QVERIFY(idsOf(editing, "layers").isEmpty());
    }

    void theListShowsRolledTreesApartFromPaintedOnes() {
        Editing editing({});
        editing.folder.write(
            "a.chunk.json",
            R"({"format": 2, "lanes": [{"kind": "grass", "blocked": [0], "rolled_count": 3}]})");
        editing.open();
        const QAbstractItemModel& list = *editing.editor.lanes();
        const auto treesIn = [&](const QByteArray& role) {
            return list.data(list.index(0, 0), list.roleNames().key(role)).toStringList().count("tree");
        };
        QCOMPARE(treesIn("tiles"), 1);
        QCOMPARE(treesIn("rolledTiles"), 4);
    }

    void changingATypeChangesEveryFollowerInOneStep() {
        Town town;
        town.setSpeed(0, 4000);
        const Project before = town.document.project();
        QCOMPARE(town.speedIn("b", 0), Setting::fixed(3000));
        town.part.applyToAll();
        QVERIFY(!town.part.differs());
        QCOMPARE(town.speedIn("b", 0), Setting::fixed(4000));
        QCOMPARE(town.speedIn("b", 1), Setting::fixed(5000));
        town.document.undo();
        QVERIFY(town.document.project() == before);
    }

    void aLaneRevertsToItsTypeOrLeavesIt() {
        Town town;
        town.setSpeed(0, 4000);
        QCOMPARE(town.part.following(),
                 "Follows the type “street”, like 2 other lanes. It has its own speed.");
        town.part.revertToType();
        QCOMPARE(town.speedIn("a", 0), Setting::fixed(3000));
        town.part.detach();
        QCOMPARE(town.part.following(), "");

        town.document.select({.chunk = "b", .lanes = {1}});
        town.part.applyToAll();
        QCOMPARE(town.speedIn("b", 0), Setting::fixed(5000));
        QCOMPARE(town.speedIn("a", 0), Setting::fixed(3000));
    }

    void savingATypeLeavesItsFollowersFilesAlone() {
        Town town;
        QMap<QString, QByteArray> before = town.folder.everything();
        town.setSpeed(0, 4000);
        town.part.applyToAll();
        QVERIFY(town.editor.files()->save());
        QVERIFY(!town.document.isModified());
        QVERIFY(town.folder.read("project.json") != before["project.json"]);
        QCOMPARE(town.folder.read("a.chunk.json"), before["a.chunk.json"]);
        QCOMPARE(town.folder.read("b.chunk.json"), before["b.chunk.json"]);
        QVERIFY(town.folder.load().project.chunks == town.document.project().chunks);
    }

    void theJournalBringsBackTypesAndWhatFollowsThem() {
        Town town;
        town.setSpeed(0, 4000);
        town.part.applyToAll();
        town.editor.lanePalette()->addLane(entryOf(town, "ready", "crocodile"));
        const Project unsaved = town.document.project();

        // Opening something else clears the journal, which a crash would have left.
        town.editor.journal()->write();
        QFile journal(town.editor.journal()->path());
        const QByteArray text = contentsOf(journal.fileName());
        const ScratchFolder other;
        town.editor.files()->openPath(other.write("other.chunk.json", R"({"format": 1, "lanes": []})"));
        QVERIFY(journal.open(QIODevice::WriteOnly));
        journal.write(text);
        journal.close();

        town.open();
        QCOMPARE(town.speedIn("b", 0), Setting::fixed(3000));
        town.editor.journal()->recover();
        QVERIFY(town.document.project() == unsaved);
        town.document.undo();
        QVERIFY(!town.document.isModified());
    }
};

LANESMITH_TEST(LaneTypesTest)

} // namespace lanesmith::testing

#include "lane_types_test.moc"
