#include "tests/app/editing.h"
#include "tests/failing_disk/failing_disk.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>

namespace lanesmith::testing {

class JournalTest : public QObject {
    Q_OBJECT
    Headless m_application;
    static constexpr const char* fasterRoad = R"([{"kind": "road", "speed": 7}])";

    /// Leaves the journal as a crash would.
    static void crash(Editor& editor, const std::function<QByteArray(QByteArray)>& damage = std::identity()) {
        editor.journal()->write();
        QFile journal(editor.journal()->path());
        const QByteArray text = contentsOf(journal.fileName());
        const ScratchFolder other;
        editor.files()->openPath(other.write("other.chunk.json", R"({"format": 1, "lanes": []})"));
        QVERIFY(journal.open(QIODevice::WriteOnly));
        journal.write(damage(text));
    }

    static void reopenAfterCrash(Editing& editing,
                                 const std::function<QByteArray(QByteArray)>& damage = std::identity()) {
        crash(editing.editor, damage);
        editing.open();
    }

private slots:
    void cleanup() {
        QDir(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)).removeRecursively();
    }

    void everyKindOfChangeComesBackAsOneStep() {
        Editing editing({{"a", oneRoad}, {"b", oneRoad}});
        editing.setSpeed(0, 4000);
        editing.editor.rules()->setName("Überquerung");
        editing.document.apply("", {.chunks = {{"b", std::nullopt}},
                                    .scenarios = {{"s", Scenario{.sequence = {"a"}}}},
                                    .themes = {{"t", Theme{.name = "T"}}}});
        const Project unsaved = editing.document.project();
        reopenAfterCrash(editing);
        QCOMPARE(editing.editor.journal()->recoverable(),
                 (QStringList{"project.json", "a.chunk.json", "b.chunk.json", "s.scenario.json",
                              "themes/t.theme.json"}));

        editing.editor.journal()->recover();
        QVERIFY(editing.document.project() == unsaved);
        editing.document.undo();
        QVERIFY(!editing.document.isModified());
    }

    void aFileThatHasChangedSinceIsAskedAboutEvenAfterASecondCrash() {
        Editing editing({{"a", oneRoad}});
        editing.setSpeed(0, 4000);
        crash(editing.editor);
        editing.folder.writeChunk("a", fasterRoad);
        editing.open();
        editing.editor.journal()->recover();
        reopenAfterCrash(editing);
        editing.editor.journal()->recover();
        QCOMPARE(editing.editor.watcher()->conflicts(), QStringList{"a.chunk.json"});
        QVERIFY(!editing.editor.files()->save());
        QVERIFY(editing.folder.read("a.chunk.json").contains(fasterRoad));
    }

    void twoCrashedEditorsAreRecoveredInTurn() {
        Editing editing({{"a", oneRoad}});
        Editor second;
        second.files()->openPath(editing.folder.path());
        editing.setSpeed(0, 4000);
        second.lanes()->add("rail");
        crash(second);
        reopenAfterCrash(editing);
        Journal& journal = *editing.editor.journal();
        journal.recover();
        QVERIFY(journal.recoverable().isEmpty());
        QVERIFY(editing.editor.files()->save());
        QCOMPARE(journal.recoverable(), QStringList{"a.chunk.json"});
        journal.recover();
        QCOMPARE(editing.editor.watcher()->conflicts(), QStringList{"a.chunk.json"});
    }

    void recoveredWorkKeepsItsOldJournalUntilItHasANewOne() {
        Editing editing({{"a", oneRoad}});
        editing.setSpeed(0, 4000);
        const QFileInfo old(editing.editor.journal()->path());
        reopenAfterCrash(editing);
        {
            const FailingDisk disk(old.path().toStdString(), "write");
            editing.editor.journal()->recover();
        }
        QVERIFY(QFile::exists(old.filePath()));
        editing.editor.journal()->write();
        QVERIFY(!QFile::exists(old.filePath()));
    }

    void workFollowsAProjectThatWasMovedAfterTheCrash() {
        Editing editing({{"a", oneRoad}});
        editing.setSpeed(0, 4000);
        crash(editing.editor);
        const ScratchFolder home;
        QVERIFY(QDir().rename(editing.folder.path(), home.path("moved")));
        editing.editor.files()->openPath(home.path("moved"));
        QCOMPARE(editing.editor.journal()->formerPlace(), editing.folder.path());
        editing.editor.journal()->recover();
        QVERIFY(editing.editor.files()->save());
        QVERIFY(home.read("moved/a.chunk.json").contains(R"("speed": 4)"));
    }

    void aDeletedProjectComesBackWholeFromTheJournal() {
        Editing editing({{"a", oneRoad}, {"b", fasterRoad}});
        editing.setSpeed(0, 4000);
        const Project whole = editing.document.project();
        QVERIFY(QDir(editing.folder.path()).removeRecursively());
        editing.editor.watcher()->look();
        crash(editing.editor);
        ProjectFiles& files = *editing.editor.files();
        files.openRecent(static_cast<int>(files.recent().indexOf(editing.folder.path())));
        editing.editor.journal()->recover();
        QVERIFY(files.writeAgain() && files.save());
        QVERIFY(editing.folder.load().project == whole);
    }

    void aJournalOfTheFirstReleaseIsRecoveredAndAskedAbout() {
        Editing editing({{"a", oneRoad}});
        editing.setSpeed(0, 4000);
        reopenAfterCrash(editing, [](const QByteArray&) {
            return QJsonDocument(
                       QJsonObject{{"a.chunk.json", R"({"format": 1, "name": "Old", "lanes": []})"}})
                .toJson();
        });
        editing.editor.journal()->recover();
        QCOMPARE(editing.document.chunk().name, "Old");
        QCOMPARE(editing.editor.watcher()->conflicts(), QStringList{"a.chunk.json"});
    }

    void itIsWrittenUnaskedAndGoesWithASave() {
        Editing editing({{"a", oneRoad}});
        editing.setSpeed(0, 4000);
        QTRY_VERIFY(QFile::exists(editing.editor.journal()->path()));
        QVERIFY(editing.editor.files()->save());
        QVERIFY(!QFile::exists(editing.editor.journal()->path()));
    }

    void aDamagedJournalIsKeptAndExplained() {
        Editing editing({{"a", oneRoad}});
        editing.setSpeed(0, 4000);
        reopenAfterCrash(editing, [](const QByteArray& text) { return text.left(30); });
        QCOMPARE(editing.warnings.count(), 1);
        const QFileInfo journal(editing.editor.journal()->path());
        QCOMPARE(journal.dir().entryList({journal.fileName() + ".2*"}).size(), 1);
    }

    void aFailingJournalWarnsOnceWithoutADialog() {
        Editing editing({{"a", oneRoad}});
        QVERIFY(QDir().mkdir(editing.editor.journal()->path()));
        for (const int speed : {4000, 5000}) {
            editing.setSpeed(0, speed);
            editing.editor.journal()->write();
        }
        QCOMPARE(editing.warnings.count(), 1);
        QCOMPARE(editing.failures.count(), 0);
    }

    void aSecondEditorIsWarnedAndLeavesTheFirstsJournalAlone() {
        Editing first({{"a", oneRoad}});
        first.setSpeed(0, 4000);
        first.editor.journal()->write();
        {
            Editor second;
            second.files()->openPath(first.folder.path());
            QVERIFY(second.notices()->property("warning").toString().contains("another Lanesmith window"));
            QVERIFY(second.journal()->recoverable().isEmpty());
        }
        QVERIFY(QFile::exists(first.editor.journal()->path()));
        QCOMPARE(first.warnings.count(), 0);
    }
};

LANESMITH_TEST(JournalTest)

} // namespace lanesmith::testing

#include "journal_test.moc"
