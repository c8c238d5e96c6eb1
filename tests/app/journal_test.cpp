#include "tests/app/editing.h"

#include <QDir>

namespace lanesmith::testing {

class JournalTest : public QObject {
    Q_OBJECT
    Headless m_application;
    /// Leaves the journal as a crash would.
    static void reopenAfterCrash(Editing& editing,
                                 const std::function<QByteArray(QByteArray)>& damage = std::identity()) {
        editing.editor.journal()->write();
        QFile journal(editing.editor.journal()->path());
        const QByteArray text = contentsOf(journal.fileName());
        const ScratchProject other({{"other", oneRoad}});
        editing.editor.files()->openPath(other.path());
        QVERIFY(journal.open(QIODevice::WriteOnly));
        journal.write(damage(text));
        journal.close();
        editing.open();
    }

private slots:
    void everyKindOfChangeComesBackAsOneStep() {
        Editing editing({{"a", oneRoad}, {"b", oneRoad}});
        editing.setSpeed(0, 4000);
        editing.editor.rules()->setName("Überquerung");
        editing.document.apply(
            "", {.chunks = {{"b", std::nullopt}}, .scenarios = {{"s", Scenario{.sequence = {"a"}}}}});
        const Project unsaved = editing.document.project();
        reopenAfterCrash(editing);
        QCOMPARE(editing.editor.journal()->recoverable(),
                 (QStringList{"project.json", "a.chunk.json", "b.chunk.json", "s.scenario.json"}));

        editing.editor.journal()->recover();
        QVERIFY(editing.document.project() == unsaved);
        editing.document.undo();
        QVERIFY(!editing.document.isModified());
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
