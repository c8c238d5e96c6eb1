#include "tests/app/editing.h"

#include <QDir>

namespace lanesmith::testing {

/// The project's folder moves, goes and comes back under the editor.
class ChangingDiskTest : public QObject {
    Q_OBJECT
    Headless m_application;
    static constexpr const char* fasterRoad = R"([{"kind": "road", "speed": 7}])";

    static void move(const QString& from, const QString& to) { QVERIFY(QDir().rename(from, to)); }

private slots:
    void aFolderThatGoesIsNoticedAndNeverHalfSaved() {
        Editing editing({{"a", oneRoad}, {"deep/b", "[ /* mine */ ]"}});
        ProjectFiles& files = *editing.editor.files();
        const auto whole = editing.folder.everything();
        QVERIFY(QDir(editing.folder.path()).removeRecursively());
        QTRY_VERIFY(editing.document.isMissing());
        QVERIFY(files.hasUnsavedChanges());

        const QSignalSpy asked(&files, &ProjectFiles::folderWanted);
        editing.setSpeed(0, 4000);
        QVERIFY(!files.save());
        QCOMPARE(asked.count(), 1);
        QVERIFY(!QFile::exists(editing.folder.path()));

        QVERIFY(files.writeAgain());
        QCOMPARE(editing.folder.everything(), whole);
        QVERIFY(files.save());
        QVERIFY(editing.folder.load().project == editing.document.project());
    }

    void aMoveFurtherUpIsNoticedAndTheProjectFoundAgain() {
        Editing editing({{"a", oneRoad}, {"b", oneRoad}});
        ProjectFiles& files = *editing.editor.files();
        const ScratchFolder home;
        QCOMPARE(files.copyTo("game", home.path("old")), "");
        editing.setSpeed(0, 4000);
        move(home.path("old"), home.path("new"));
        QTRY_VERIFY(editing.document.isMissing());

        home.write("new/game/b.chunk.json", R"({"format": 1, "lanes": []})");
        files.findAt(QUrl::fromLocalFile(home.path("new/game/project.json")));
        QVERIFY(editing.document.project().chunks.at("b").lanes.empty());
        QVERIFY(files.save());
        QVERIFY(home.read("new/game/a.chunk.json").contains(R"("speed": 4)"));
        QCOMPARE(files.recent().first(), home.path("new/game"));
    }

    void aFolderThatComesBackIsWatchedAgain() {
        Editing editing({{"a", oneRoad}, {"b", oneRoad}});
        const ScratchFolder away;
        editing.setSpeed(0, 4000);
        move(editing.folder.path(), away.path("it"));
        QTRY_VERIFY(editing.document.isMissing());
        move(away.path("it"), editing.folder.path());
        editing.folder.writeChunk("b", "[]");
        QTRY_VERIFY(editing.document.project().chunks.at("b").lanes.empty());
        QVERIFY(!editing.document.isMissing());

        editing.folder.writeChunk("a", fasterRoad);
        QTRY_COMPARE(editing.editor.watcher()->conflicts(), QStringList{"a.chunk.json"});
        editing.folder.writeChunk("a", oneRoad);
        QTRY_VERIFY(editing.editor.watcher()->conflicts().isEmpty());
    }

    void saveAsLeavesTheOldFolderAndReloadCanBeUndone() {
        Editing editing({{"a", oneRoad}, {"deep/b", "[ /* mine */ ]"}});
        ProjectFiles& files = *editing.editor.files();
        const auto old = editing.folder.everything();
        const ScratchFolder home;
        editing.setSpeed(0, 4000);
        home.write("taken/notes.txt", "");
        QVERIFY(files.copyTo("taken", home.path()).endsWith("is not empty"));
        QCOMPARE(files.copyTo("copy", home.path()), "");
        QVERIFY(files.save());
        QCOMPARE(editing.folder.everything(), old);
        QCOMPARE(home.read("copy/deep/b.chunk.json"), old["deep/b.chunk.json"]);

        editing.setSpeed(0, 5000);
        files.reload();
        QCOMPARE(editing.lane(0).settings[Field::Speed], Setting::fixed(4000));
        editing.document.undo();
        QCOMPARE(editing.lane(0).settings[Field::Speed], Setting::fixed(5000));
    }

    void aPathThatIsNotUtf8IsOpenedWatchedSavedAndRemembered() {
        ScratchProject original({{"a", oneRoad}});
        const ScratchFolder home;
        const std::filesystem::path root = home.stdPath() / "caf\xe9 100%" / "game";
        create_directories(root);
        copy(original.stdPath(), root);
        {
            Editor editor;
            QVERIFY(editor.files()->tryOpen(root).empty());
            editor.lanes()->add("rail");
            QVERIFY(editor.files()->save());
            copy(original.stdPath("a.chunk.json"), root / "b\xe9.chunk.json");
            QTRY_COMPARE(editor.document()->project().chunks.size(), 2U);
            editor.library()->selectRow(1);
            editor.lanes()->add("pond");
            QVERIFY(editor.files()->save());
            QCOMPARE(
                loadLoneChunk(root / "b\xe9.chunk.json").value->project.chunks.begin()->second.laneCount(),
                2);
            editor.exporter()->prepare();
            editor.exporter()->write();
            QTRY_VERIFY_WITH_TIMEOUT(exists(root.parent_path() / "game.pack.json"), 30'000);
        }
        Editor editor;
        editor.files()->openRecent(0);
        QCOMPARE(editor.document()->chunk().laneCount(), 2);
        remove_all(root.parent_path());
    }

    void aChangeDuringAnAbandonedDragIsStillReloaded() {
        Editing editing({{"a", oneRoad}});
        editing.document.beginGesture();
        editing.document.abandonGesture();
        editing.folder.writeChunk("a", fasterRoad);
        editing.editor.watcher()->look();
        editing.document.endGesture();
        QCOMPARE(editing.lane(0).settings[Field::Speed], Setting::fixed(7000));
        QVERIFY(!editing.document.isModified());
    }

    void chunksStillReloadWhileTheSettingsAreBroken() {
        Editing editing({{"a", oneRoad}});
        editing.folder.write("project.json", "<<<<<<< HEAD");
        editing.folder.writeChunk("a", fasterRoad);
        editing.editor.watcher()->look();
        QCOMPARE(editing.lane(0).settings[Field::Speed], Setting::fixed(7000));
        QCOMPARE(editing.document.name(), "Test");
    }

    void aChunkInNoProjectCanBeRenamedAndCopied() {
        const ScratchFolder folder;
        Editor editor;
        editor.files()->openPath(folder.write("a.chunk.json", R"({"format": 1, "lanes": [/* mine */]})"));
        QCOMPARE(editor.library()->renameChunk("b"), "");
        QCOMPARE(editor.files()->commentsAtStake(), QStringList{"a.chunk.json"});
        editor.library()->duplicateChunk();
        QVERIFY(editor.files()->save());
        QVERIFY(!editor.files()->hasUnsavedChanges());
        QCOMPARE(editor.document()->project().chunks.size(), 2U);
    }
};

LANESMITH_TEST(ChangingDiskTest)

} // namespace lanesmith::testing

#include "changing_disk_test.moc"
