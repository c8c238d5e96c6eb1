#include "app/document/atomic_write.h"
#include "app/playtest/record_store.h"
#include "app/shell/samples.h"
#include "app/shell/settings_file.h"
#include "core/run/ghost.h"
#include "tests/app/editing.h"
#include "tests/failing_disk/failing_disk.h"

#include <QDir>
#include <QSettings>
#include <sys/stat.h>

namespace lanesmith::testing {

/// Each step of writing each kind of file fails in turn. Packs and pictures are in tests/cli.
class FailingWritesTest : public QObject {
    Q_OBJECT
    Headless m_application;

    static void addEveryStep() {
        QTest::addColumn<QString>("step");
        QTest::addColumn<QString>("cause");
        QTest::addColumn<int>("size");
        for (const WriteStep& step : writeSteps) {
            // Qt's files buffer 16 KiB.
            for (const int size : {10, 40'000}) {
                QTest::addRow("%s, %d bytes", step.name, size)
                    << step.name << QString::fromStdString(std::generic_category().message(step.error))
                    << size;
            }
        }
    }

    static Extras padding(int size) {
        return {{"properties", "{\"pad\":" + ('"' + std::string(size, 'x') + '"') + "}"}};
    }

    /// An edit of each kind of file.
    static std::vector<Patch> editsOf(const Project& project, int size) {
        ProjectSettings settings = project.settings;
        Chunk chunk = project.chunks.at("a");
        Scenario scenario = project.scenarios.at("s");
        settings.extras = chunk.extras = scenario.extras = padding(size);
        return {{.settings = settings}, {.chunks = {{"a", chunk}}}, {.scenarios = {{"s", scenario}}}};
    }

    static void addScenario(Editing& editing) {
        editing.folder.write("s.scenario.json", R"({"format": 1, "sequence": ["a"]})");
        editing.open();
    }

    static void playToTheEnd(Editing& editing) {
        Playtest& game = *editing.editor.playtest();
        game.start();
        game.press(Qt::Key_Up);
        for (int frame = 0; frame < 600 && game.phase() != Game::Phase::Died; ++frame) {
            game.advance(0.02);
        }
        QCOMPARE(game.phase(), Game::Phase::Died);
    }

private slots:
    void aSaveTellsTheCauseAndKeepsTheFileAndTheJournal_data() { addEveryStep(); }

    void aSaveTellsTheCauseAndKeepsTheFileAndTheJournal() {
        QFETCH(QString, step);
        QFETCH(QString, cause);
        QFETCH(int, size);
        Editing editing({{"a", oneRoad}});
        addScenario(editing);
        for (const Patch& edit : editsOf(editing.document.project(), size)) {
            const auto before = editing.folder.everything();
            editing.document.apply("", edit);
            {
                const FailingDisk disk(editing.folder.path().toStdString(), step.toStdString());
                QVERIFY(!editing.editor.files()->save());
            }
            QVERIFY(editing.failures.takeLast().at(1).toString().endsWith(cause));
            QCOMPARE(editing.folder.everything(), before);
            QVERIFY(editing.document.isModified());
            QVERIFY(loadUnsavedWork(toPath(editing.editor.journal()->path())).value.value().changes !=
                    Patch());

            QVERIFY(editing.editor.files()->save());
            QVERIFY(editing.folder.everything() != before);
            QVERIFY(!QFile::exists(editing.editor.journal()->path()));
        }
    }

    void aSaveOfManyFilesLeavesEachOldOrNew_data() { addEveryStep(); }

    void aSaveOfManyFilesLeavesEachOldOrNew() {
        QFETCH(QString, step);
        QFETCH(int, size);
        for (int spared = 0; spared <= 3; ++spared) {
            Editing editing({{"a", oneRoad}});
            addScenario(editing);
            editing.document.apply("", editsOf(editing.document.project(), size).front());
            QCOMPARE(editing.editor.library()->renameChunk("b"), "");
            {
                const FailingDisk disk(editing.folder.path().toStdString(), step.toStdString(), spared);
                QCOMPARE(editing.editor.files()->save(), spared == 3);
            }
            const ProjectFolder left = editing.folder.load();
            QVERIFY(worstOf(left.diagnostics) < Severity::Error);
            QVERIFY(left.project.chunks.contains(left.project.scenarios.at("s").sequence.front()));
            QCOMPARE(editing.document.isModified(), spared < 3);
        }
    }

    void theJournalStaysWholeAndWarns_data() { addEveryStep(); }

    void theJournalStaysWholeAndWarns() {
        QFETCH(QString, step);
        QFETCH(QString, cause);
        QFETCH(int, size);
        Editing editing({{"a", oneRoad}});
        addScenario(editing);
        Journal& journal = *editing.editor.journal();
        editing.setSpeed(0, 4000);
        journal.write();
        const QByteArray before = contentsOf(journal.path());
        editing.document.apply("", editsOf(editing.document.project(), size).front());
        const FailingDisk disk(QFileInfo(journal.path()).path().toStdString(), step.toStdString());
        journal.write();
        QVERIFY(editing.warnings.value(0).value(0).toString().endsWith(cause));
        QVERIFY(!before.isEmpty());
        QCOMPARE(contentsOf(journal.path()), before);
    }

    void anExportSaysThatItFailed_data() { addEveryStep(); }

    void anExportSaysThatItFailed() {
        QFETCH(QString, step);
        QFETCH(QString, cause);
        QFETCH(int, size);
        Editing editing({{"a", oneRoad}});
        addScenario(editing);
        editing.document.apply("", editsOf(editing.document.project(), size)[1]);
        const ScratchFolder out;
        Exporter& exporter = *editing.editor.exporter();
        exporter.setProperty("path", out.write("k.pack.json", "old"));
        exporter.prepare();
        QTRY_VERIFY_WITH_TIMEOUT(!exporter.isChecking(), 30'000);
        const FailingDisk disk(out.path().toStdString(), step.toStdString());
        exporter.write(true);
        QVERIFY(exporter.property("failure").toString().endsWith(cause));
        QCOMPARE(exporter.property("written").toString(), "");
        QCOMPARE(out.everything(), (QMap<QString, QByteArray>{{"k.pack.json", "old"}}));
    }

    void aReplayAndAGhostStayWhole_data() { addEveryStep(); }

    void aReplayAndAGhostStayWhole() {
        QFETCH(QString, step);
        QFETCH(QString, cause);
        QFETCH(int, size);
        Editing editing({{"a", R"([{"kind": "pond", "pads": [0]}])"}});
        editing.editor.chunkInspector()->properties()->setJson(toQt(padding(size).front().json));
        playToTheEnd(editing);
        const LiveRun& live = editing.editor.playtest()->live();
        Ghost ghost = ghostOf(live.setup().plan, live.recorder().attempt());
        const ScratchFolder out;
        const RecordStore records(out.stdPath());
        QVERIFY(!records.save(live.setup(), ghost));
        const QString replay = out.write("r.replay.json", "old");
        const auto before = out.everything();

        const FailingDisk disk(out.path().toStdString(), step.toStdString());
        QVERIFY(editing.editor.playtest()->debrief()->saveReplay(replay, "", true).endsWith(cause));
        ghost.footprints.resize(size / 10, ghost.footprints.back());
        QVERIFY(toQt(records.save(live.setup(), ghost).value().text()).endsWith(cause));
        QCOMPARE(out.everything(), before);
    }

    void aNewFolderIsWholeOrIsNotThere_data() { addEveryStep(); }

    void aNewFolderIsWholeOrIsNotThere() {
        QFETCH(QString, step);
        QFETCH(QString, cause);
        Editing editing({{"a", oneRoad}, {"deep/b", oneRoad}});
        ProjectFiles& files = *editing.editor.files();
        const ScratchFolder out;
        const std::array<std::function<QString()>, 3> ways{
            [&] { return files.create("new", out.path("down")); },
            [&] { return files.copyTo("new", out.path("down")); },
            [&] { return toQt(copySamplesTo(out.stdPath("down/new")).value().text()); }};
        for (const auto& makeFolder : ways) {
            const FailingDisk disk(out.path().toStdString(), step.toStdString(), 2);
            QVERIFY(makeFolder().endsWith(cause));
            QVERIFY(QDir(out.path()).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot));
            QCOMPARE(files.location(), editing.folder.path());
        }
    }

    void settingsAreTakenOverAndOutliveAFullDisk() {
        QSettings().setValue("play/keys/up", int{Qt::Key_I});
        useSafeSettingsFile();
        const QString file = QSettings().fileName();
        const QByteArray before = contentsOf(file);
        QVERIFY(before.contains(R"("play/keys/up")"));
        QCOMPARE(KeyBindings().actionOf(Qt::Key_I), PlayAction::Up);
        {
            // The lock comes first.
            const FailingDisk disk(QFileInfo(file).path().toStdString(), "short write", 1);
            QSettings settings;
            settings.setValue("window/width", 1);
            settings.sync();
            QCOMPARE(settings.status(), QSettings::AccessError);
        }
        QCOMPARE(contentsOf(file), before);
    }

    void onlyAFileIsReplacedAndItKeepsItsLinksAndPermissions() {
        const ScratchFolder out;
        QCOMPARE(mkfifo(qPrintable(out.path("pipe")), 0600), 0);
        std::filesystem::create_symlink("pipe", out.stdPath("to-pipe"));
        std::filesystem::create_symlink("circle", out.stdPath("circle"));
        for (const char* name : {"pipe", "to-pipe", "circle", "."}) {
            QVERIFY(writeAtomically(out.stdPath(name), "new"));
        }
        QVERIFY(std::filesystem::is_fifo(out.stdPath("to-pipe")));

        const QString longName(255, 'n');
        QFile::setPermissions(out.write(longName, "old"), QFile::ReadOwner | QFile::WriteOwner);
        std::filesystem::create_symlink(longName.toStdString(), out.stdPath("link"));
        QVERIFY(!writeAtomically(out.stdPath("link"), "new"));
        QCOMPARE(out.read(longName), "new");
        QVERIFY(!QFile::permissions(out.path(longName)).testFlag(QFile::ReadOther));
    }

    void whatWouldNotOpenAgainIsNotSaved() {
        Editing editing({{"a", oneRoad}});
        addScenario(editing);
        const auto before = editing.folder.everything();
        editing.document.apply("", editsOf(editing.document.project(), 5 << 20)[1]);
        QVERIFY(!editing.editor.files()->save());
        QVERIFY(editing.failures.value(0).value(1).toString().contains("4 MiB"));
        QCOMPARE(editing.folder.everything(), before);
    }
};

LANESMITH_TEST(FailingWritesTest)

} // namespace lanesmith::testing

#include "failing_writes_test.moc"
