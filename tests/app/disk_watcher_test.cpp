#include "tests/app/editing.h"

namespace lanesmith::testing {

class DiskWatcherTest : public QObject {
    Q_OBJECT
    Headless m_application;
    static constexpr const char* fasterRoad = R"([{"kind": "road", "speed": 7}])";

private slots:
    void anUnmodifiedFileReloadsKeepingSelectionAndPlayhead() {
        Editing editing({{"a", oneRoad}, {"deep/b", oneRoad}});
        editing.document.select({"b", {0}});
        editing.editor.preview()->playhead()->seek(Tick(99));
        editing.folder.writeChunk("deep/b", fasterRoad);
        QTRY_COMPARE(editing.lane(0).settings[Field::Speed], Setting::fixed(7000));
        QVERIFY(editing.document.selection() == (Selection{"b", {0}}));
        QCOMPARE(editing.editor.preview()->now().tick, Tick(99));
        QVERIFY(!editing.document.isModified());

        editing.document.undo();
        QCOMPARE(editing.lane(0).settings[Field::Speed], Setting::fixed(3000));
        QVERIFY(editing.document.isModified());
    }

    void newFilesAppearAndSavedOnesStayWatched() {
        Editing editing({{"a", oneRoad}});
        editing.setSpeed(0, 4000);
        QVERIFY(editing.editor.files()->save());
        editing.folder.writeChunk("new/b", oneRoad);
        QTRY_COMPARE(editing.document.project().chunks.size(), 2U);
        editing.folder.writeChunk("a", fasterRoad);
        QTRY_COMPARE(editing.lane(0).settings[Field::Speed], Setting::fixed(7000));
    }

    void aModifiedFileAsks() {
        Editing editing({{"a", oneRoad}});
        DiskWatcher& watcher = *editing.editor.watcher();
        editing.setSpeed(0, 4000);
        editing.folder.writeChunk("a", fasterRoad);
        watcher.look();
        QCOMPARE(watcher.conflicts(), QStringList{"a.chunk.json"});
        QCOMPARE(editing.lane(0).settings[Field::Speed], Setting::fixed(4000));

        watcher.takeTheirs();
        QVERIFY(!editing.document.isModified());
        editing.document.undo();
        QVERIFY(editing.editor.files()->save());
        QVERIFY(editing.folder.read("a.chunk.json").contains(R"("speed": 4)"));
    }

    void theEditorsOwnSaveReloadsNothing_data() {
        QTest::addColumn<QByteArray>("lanes");
        QTest::newRow("clean") << QByteArray(oneRoad);
        QTest::newRow("with a warning") << QByteArray(R"([{"kind": "road", "sped": 2, "blocked": [1]}])");
    }

    void theEditorsOwnSaveReloadsNothing() {
        QFETCH(QByteArray, lanes);
        Editing editing({{"a", lanes}});
        editing.setSpeed(0, 4000);
        editing.editor.lanes()->add("pond");
        editing.editor.library()->duplicateChunk();
        QVERIFY(editing.editor.files()->save());
        const QSignalSpy changes(&editing.document, &Document::projectChanged);
        editing.editor.watcher()->look();
        QCOMPARE(changes.count(), 0);
        QCOMPARE(editing.warnings.count(), 0);
    }

    void aFileThatBreaksIsReportedOnce() {
        Editing editing({{"a", oneRoad}});
        editing.folder.write("a.chunk.json", "<<<<<<< HEAD");
        editing.editor.watcher()->look();
        editing.editor.watcher()->look();
        QCOMPARE(editing.warnings.count(), 1);
        QVERIFY(editing.editor.files()->save());
        QCOMPARE(editing.folder.read("a.chunk.json"), "<<<<<<< HEAD");
    }
};

LANESMITH_TEST(DiskWatcherTest)

} // namespace lanesmith::testing

#include "disk_watcher_test.moc"
