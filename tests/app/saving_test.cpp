#include "app/document/pack_export.h"
#include "tests/app/editing.h"

#include <QDir>

namespace lanesmith::testing {

class SavingTest : public QObject {
    Q_OBJECT
    Headless m_application;
private slots:
    void onlyWhatChangedIsWritten() {
        Editing editing({{"a", oneRoad}, {"b", oneRoad}});
        const QByteArray untouched = editing.folder.read("b.chunk.json");
        editing.folder.write("notes.txt", "mine");
        editing.setSpeed(0, 200);
        QVERIFY(editing.editor.files()->save());
        QVERIFY(editing.folder.read("a.chunk.json").contains(R"("speed": 0.2})"));
        QCOMPARE(editing.folder.read("b.chunk.json"), untouched);
        QCOMPARE(editing.folder.read("notes.txt"), "mine");
        QVERIFY(!editing.document.isModified());
    }

    void deleteSaveUndoSaveRestoresTheBytes() {
        Editing editing({{"deep/a", "[ {\"kind\":\"Road\"} /* mine */ ]"}});
        const QByteArray original = editing.folder.read("deep/a.chunk.json");
        editing.editor.library()->removeChunk();
        QVERIFY(editing.editor.files()->save());
        QVERIFY(!QFile::exists(editing.folder.path("deep/a.chunk.json")));
        editing.document.undo();
        QVERIFY(editing.editor.files()->save());
        QCOMPARE(editing.folder.read("deep/a.chunk.json"), original);
    }

    void aFailedSaveTellsAndLosesNothing() {
        Editing editing({{"a", oneRoad}});
        const QByteArray original = editing.folder.read("a.chunk.json");
        QCOMPARE(editing.editor.library()->renameChunk("b"), "");
        QVERIFY(QDir(editing.folder.path()).mkdir("b.chunk.json"));
        QVERIFY(!editing.editor.files()->save());
        QVERIFY(editing.failures.value(0).value(1).toString().startsWith("b.chunk.json: "));
        QVERIFY(editing.document.isModified());
        QCOMPARE(editing.folder.read("a.chunk.json"), original);

        QVERIFY(QDir(editing.folder.path()).rmdir("b.chunk.json"));
        QVERIFY(editing.editor.files()->save());
        QVERIFY(editing.folder.load().project == editing.document.project());
    }

    void aFileThatCannotBeWrittenStopsNoOther() {
        Editing editing({{"gone/a", oneRoad}, {"b", oneRoad}});
        editing.editor.table()->toggleAll();
        editing.editor.table()->addTags("new");
        QVERIFY(QDir(editing.folder.path("gone")).removeRecursively());
        editing.folder.write("gone", "a file where the folder was");
        QVERIFY(!editing.editor.files()->save());
        QVERIFY(editing.folder.read("b.chunk.json").contains("new"));
        QVERIFY(editing.document.isModified());
    }

    void aChangeThatWasNotSeenYetIsNotOverwritten() {
        Editing editing({{"a", oneRoad}});
        editing.setSpeed(0, 4000);
        editing.folder.write("a.chunk.json", "theirs");
        QVERIFY(!editing.editor.files()->save());
        QCOMPARE(editing.folder.read("a.chunk.json"), "theirs");
    }

    void aBrokenOrNewerFileIsListedAndNeverOverwritten_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("cause");
        QTest::newRow("conflict") << QByteArray("{\n<<<<<<< HEAD\n}") << "conflict marker";
        QTest::newRow("syntax") << QByteArray("{\n \"format\" 1}") << "line 2, column";
        QTest::newRow("newer") << QByteArray(R"({"format": 99, "lanes": []})") << "newer";
    }

    void aBrokenOrNewerFileIsListedAndNeverOverwritten() {
        QFETCH(QByteArray, text);
        QFETCH(QString, cause);
        Editing editing({{"a", oneRoad}});
        editing.folder.write("new-chunk.chunk.json", text);
        editing.open();
        Library& library = *editing.editor.library();
        const QString listed = library.data(library.index(0), library.roleNames().key("error")).toString();
        QVERIFY2(listed.contains(cause), qPrintable(listed));

        library.addChunk();
        QVERIFY(!library.renameChunk("new-chunk").isEmpty());
        QVERIFY(editing.editor.files()->save());
        QCOMPARE(editing.folder.read("new-chunk.chunk.json"), text);
    }

    void brokenSettingsAreLeftAloneUntilTheyAreMended_data() {
        aBrokenOrNewerFileIsListedAndNeverOverwritten_data();
    }

    void brokenSettingsAreLeftAloneUntilTheyAreMended() {
        QFETCH(QByteArray, text);
        QFETCH(QString, cause);
        Editing editing({{"a", oneRoad}, {"b", oneRoad}});
        editing.folder.write("project.json", text);
        editing.editor.files()->openPath(editing.folder.path("a.chunk.json"));
        QCOMPARE(editing.warnings.count(), 1);
        QCOMPARE(editing.document.project().chunks.size(), 2U);
        Library& library = *editing.editor.library();
        const QString listed = library.data(library.index(0), library.roleNames().key("error")).toString();
        QVERIFY2(listed.startsWith("project.json") && listed.contains(cause), qPrintable(listed));
        QVERIFY(!preparePack(editing.document.snapshot(), {})->mayBeWritten(true));

        editing.setSpeed(0, 4000);
        QVERIFY(editing.editor.files()->save());
        editing.document.apply("", {.settings = ProjectSettings{.name = "Other"}});
        QVERIFY(!editing.editor.files()->save());
        QCOMPARE(editing.folder.read("project.json"), text);

        editing.open();
        editing.folder.write("project.json", R"({"format": 1, "rules": {"hop_cooldown": 25}})");
        QTRY_COMPARE(editing.document.rules().hopCooldown.count(), 25);
        QVERIFY(!editing.document.isModified());
    }

    void unknownKeysAndScenariosAreSaved() {
        Editing editing({{"a", R"([{"kind": "road", "sound": {"horn": [1, 2]}}])"}});
        editing.setSpeed(0, 4000);
        editing.document.apply("", {.scenarios = {{"s", Scenario{.sequence = {"missing"}}}}});
        QVERIFY(editing.editor.files()->save());
        QVERIFY(editing.folder.read("a.chunk.json").contains(R"("sound": {"horn": [1, 2]})"));
        QVERIFY(editing.folder.read("scenarios/s.scenario.json").contains("missing"));
    }

    void onlyCommentsThatWouldBeDroppedAreAtStake() {
        Editing editing({{"a", "[/* one */]"}, {"b", "[/* two */]"}});
        editing.editor.lanes()->add("road");
        QCOMPARE(editing.editor.files()->commentsAtStake(), QStringList{"a.chunk.json"});
    }
};

LANESMITH_TEST(SavingTest)

} // namespace lanesmith::testing

#include "saving_test.moc"
