#include "tests/app/editing.h"

namespace lanesmith::testing {

class ExporterTest : public QObject {
    Q_OBJECT
    Headless m_application;
    static void exportTo(Exporter& exporter, const QString& path) {
        exporter.setProperty("path", path);
        exporter.prepare();
        exporter.write();
        QTRY_VERIFY_WITH_TIMEOUT(!exporter.isChecking(), 30'000);
    }

private slots:
    void errorsStopAnExportUnlessForced() {
        Editing editing({{"wall", R"([{"kind": "pond"}])"}});
        Exporter& exporter = *editing.editor.exporter();
        exportTo(exporter, editing.folder.path("out.pack.json"));
        QVERIFY(exporter.needsForce());
        QVERIFY(exporter.property("failure").toString().contains("wall.chunk.json"));
        QVERIFY(!QFile::exists(editing.folder.path("out.pack.json")));

        exporter.setProperty("forced", true);
        exporter.write();
        QVERIFY(editing.folder.read("out.pack.json").contains("wall"));
    }

    void onlyTheLastPackIsReplacedUnasked() {
        Editing editing({{"a", oneRoad}});
        Exporter& exporter = *editing.editor.exporter();
        const QSignalSpy asked(&exporter, &Exporter::fileInTheWay);
        exportTo(exporter, editing.folder.write("notes.txt", "mine"));
        QCOMPARE(asked.count(), 1);
        exporter.setExportsOnSave(true);
        QVERIFY(editing.editor.files()->save());
        QCOMPARE(editing.warnings.count(), 1);
        QCOMPARE(editing.folder.read("notes.txt"), "mine");

        exporter.write(true);
        QVERIFY(editing.folder.read("notes.txt").contains("road"));
        exportTo(exporter, editing.folder.path("notes.txt"));
        QCOMPARE(asked.count(), 1);
    }

    void aSaveExportsAgainIfAskedEvenAfterReopening() {
        Editing editing({{"a", oneRoad}});
        exportTo(*editing.editor.exporter(), editing.folder.path("out.pack.json"));
        editing.editor.exporter()->setExportsOnSave(true);
        editing.open();
        editing.setSpeed(0, 3125);
        QVERIFY(editing.editor.files()->save());
        QTRY_VERIFY_WITH_TIMEOUT(editing.folder.read("out.pack.json").contains("3.125"), 30'000);
    }
};

LANESMITH_TEST(ExporterTest)

} // namespace lanesmith::testing

#include "exporter_test.moc"
