#include "app/shell/samples.h"
#include "tests/failing_disk/failing_disk.h"
#include "tests/ui/editor_driver.h"

#include <QDir>
#include <QProcess>
#include <QSignalSpy>
#include <QStandardPaths>

namespace lanesmith::testing {

class ProjectsTest : public QObject {
    Q_OBJECT
    Desktop m_desktop;
    static constexpr const char* commented = R"({"format": 1, "lanes": [/* mine */]})";

    /// Qt's own dialogs do not name their buttons.
    static QPoint buttonLabelled(const Driver& ui, const QString& label) {
        ui.settle();
        QList<QQuickItem*> items{ui.window().contentItem()};
        for (qsizetype index = 0; index < items.size(); ++index) {
            const QQuickItem* item = items[index];
            if (item->inherits("QQuickButton") && item->isVisible() && item->property("text") == label) {
                return item->mapToScene(item->boundingRect().center()).toPoint();
            }
            items += item->childItems();
        }
        qFatal("No button says %s", qPrintable(label));
    }

private slots:
    void theGuideStartsWithANewProject() {
        const ScratchFolder folder;
        EditorDriver ui;
        ui.click("welcome.guide");
        ui.enter("newProject.place", folder.path());
        QVERIFY(QFile::exists(folder.path("My crossings/project.json")));
        for (int step = 0; step < 5; ++step) {
            ui.click("guide.next");
        }
        QVERIFY(!ui.find("guide"));

        const QSignalSpy opened(&ui.document, &Document::opened);
        ui.press("Ctrl+K");
        ui.enter("palette", "recent my crossings");
        QCOMPARE(opened.count(), 1);
    }

    void theSamplesOpenAsACopyThatKeepsItsChanges() {
        EditorDriver ui;
        ui.click("welcome.samples");
        QVERIFY(ui.document.project() ==
                loadProject(sourcePath("sample_chunks").toStdString()).value->project);
        ui.press("2");
        QVERIFY(ui.document.isModified());
        ui.press("Ctrl+S");
        const Project changed = ui.document.project();
        ui.editor.files()->openSamples();
        QVERIFY(ui.document.project() == changed);
    }

    void theFileDialogOpensAProject() {
        ScratchFolder folder;
        const QString chunk = folder.write("a.chunk.json", commented);
        EditorDriver ui;
        ui.press("Ctrl+O");
        ui.turnToWindowOf("fileDialogListView");
        ui.press("Ctrl+L");
        ui.press("Ctrl+A");
        ui.type(chunk);
        ui.press("Return");
        QTRY_COMPARE_WITH_TIMEOUT(ui.editor.library()->currentId(), "a", patienceMs);
    }

    void browsingTakesTheFolderThatIsShownAndTheNameThatIsTyped() {
        const ScratchFolder folder;
        folder.write("first/notes.txt", "");
        folder.write("take #2.pack.json", "mine");
        EditorDriver ui;
        ui.click("welcome.new");
        ui.typeInto("newProject.place", folder.path());
        ui.click("newProject.browse");
        ui.turnToWindowOf("folderDialogListView");
        ui.click(buttonLabelled(ui, "Choose"));
        ui.turnToWindowOf("newProject.create");
        ui.click("newProject.create");
        QVERIFY(QFile::exists(folder.path("My crossings/project.json")));

        ui.press("Ctrl+E");
        ui.click("export.browse");
        ui.turnToWindowOf("fileNameTextField");
        ui.typeInto("fileNameTextField", "take #2.pack.json");
        ui.click(buttonLabelled(ui, "Choose"));
        ui.turnToWindowOf("export.path");
        QCOMPARE(ui.textOf("export.path"), folder.path("take #2.pack.json"));
        ui.click("export.write");
        ui.click("replace.no");
        QCOMPARE(folder.read("take #2.pack.json"), "mine");
        ui.click("export.write");
        ui.click("replace.yes");
        QVERIFY(folder.read("take #2.pack.json").contains("first-chunk"));

        ui.click("export.browse");
        ui.turnToWindowOf("fileNameTextField");
        ui.enter("fileNameTextField", "first/100%.pack.json");
        ui.turnToWindowOf("export.path");
        QCOMPARE(ui.textOf("export.path"), folder.path("first/100%.pack.json"));
    }

    void aPlaytestIsExportedOnceThereIsAPlayer() {
        const ScratchFolder folder;
        folder.write("game/project.json", R"({"format": 1, "name": "Game"})");
        folder.write("game/a.chunk.json", R"({"format": 1, "lanes": [{"kind": "grass"}]})");
        folder.write("game/s.scenario.json", R"({"format": 1, "sequence": ["a"]})");
        qputenv("LANESMITH_PLAYER", folder.path("player.html").toUtf8());
        EditorDriver ui(folder.path("game"));
        ui.press("Ctrl+Shift+E");
        QVERIFY(ui.textOf("export.obstacle").contains("scripts/setup --web"));
        QVERIFY(!ui.editor.pageExporter()->mayExport());
        ui.press("Esc");

        folder.write("player.html", "<!--lanesmith-game 1-->");
        ui.press("Ctrl+Shift+E");
        ui.click("export.advice");
        ui.click("export.write");
        QTRY_VERIFY_WITH_TIMEOUT(folder.read("game.html").contains("\"rewind\":true,\"advice\":false"),
                                 patienceMs);
        qunsetenv("LANESMITH_PLAYER");
    }

    void aFailedSaveOrAMissingFolderKeepsTheWindowOpen() {
        const ScratchFolder folder;
        folder.write("game/project.json", R"({"format": 1, "name": "Game"})");
        folder.write("game/a.chunk.json", R"({"format": 1, "lanes": []})");
        EditorDriver ui(folder.path("game"));
        ui.press("2");
        {
            const FailingDisk disk(folder.path().toStdString(), "short write");
            ui.press("Ctrl+Q");
            ui.click("unsaved.save");
            ui.click("failure.close");
        }
        QVERIFY(QDir(folder.path("game")).removeRecursively());
        ui.click("missing.wait");
        ui.press("Ctrl+Q");
        ui.click("unsaved.save");
        ui.click("missing.write");
        QVERIFY(ui.window().isVisible());
        QVERIFY(!ui.find("missing.write"));
        QVERIFY(folder.read("game/a.chunk.json").contains("road"));

        ui.press("4");
        ui.press("Ctrl+Shift+S");
        ui.enter("saveAs.name", "other");
        QVERIFY(folder.read("other/a.chunk.json").contains("rail"));
        QVERIFY(!folder.read("game/a.chunk.json").contains("rail"));
        ui.press("4");
        ui.press("Ctrl+R");
        ui.click("reload.yes");
        QCOMPARE(ui.document.chunk().laneCount(), 2);
    }

    void closingAsksAboutChangesAndThenAboutComments() {
        ScratchFolder folder;
        EditorDriver ui(folder.write("a.chunk.json", commented));
        ui.press("2");
        ui.press("Ctrl+Q");
        ui.click("unsaved.cancel");
        ui.press("Ctrl+S");
        ui.click("comments.no");
        QCOMPARE(folder.read("a.chunk.json"), commented);

        ui.press("Ctrl+Q");
        ui.click("unsaved.save");
        ui.click("comments.yes");
        QVERIFY(folder.read("a.chunk.json").contains("road"));
        QVERIFY(!ui.window().isVisible());
    }

    void aChangeOnBothSidesIsAskedAbout() {
        ScratchFolder folder;
        EditorDriver ui(folder.write("a.chunk.json", commented));
        ui.press("2");
        folder.write("a.chunk.json", R"({"format": 1, "lanes": [{"kind": "rail"}]})");
        std::ignore = ui.item("conflict.yes");
        ui.press("Ctrl+Z");
        QCOMPARE(ui.lane(0).kind(), LaneKind::Road);
        ui.click("conflict.yes");
        QCOMPARE(ui.lane(0).kind(), LaneKind::Rail);
        QVERIFY(!ui.find("conflict.yes"));
    }

    void workComesBackAfterTheProgramIsKilled() {
        ScratchFolder folder;
        folder.write("project.json", R"({"format": 1, "name": "Doomed"})");
        folder.write("a.chunk.json", commented);
        const QDir journals(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/journals");
        QProcess doomed;
        doomed.start(LANESMITH_PROGRAM, {folder.path()});
        const QStringList typeAFour{"search", "--sync", "--onlyvisible", "--name", "Doomed", "windowfocus",
                                    "--sync", "key",    "--window",      "0",      "4"};
        QTRY_VERIFY_WITH_TIMEOUT(
            QProcess::execute("xdotool", typeAFour) == 0 &&
                QTest::qWaitFor([&] { return !journals.entryList({"*.json"}).isEmpty(); }, 3000),
            patienceMs);
        doomed.kill();
        QVERIFY(doomed.waitForFinished());

        EditorDriver ui(folder.path());
        QVERIFY(!ui.find("warning"));
        ui.click("recover.yes");
        QCOMPARE(ui.lane(0).kind(), LaneKind::Rail);
        QVERIFY(ui.document.isModified());
    }
};

LANESMITH_TEST(ProjectsTest)

} // namespace lanesmith::testing

#include "projects_test.moc"
