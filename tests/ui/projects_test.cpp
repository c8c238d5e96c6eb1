#include "app/shell/samples.h"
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
        QCOMPARE(ui.lane(0).kind, LaneKind::Road);
        ui.click("conflict.yes");
        QCOMPARE(ui.lane(0).kind, LaneKind::Rail);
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
        QCOMPARE(ui.lane(0).kind, LaneKind::Rail);
        QVERIFY(ui.document.isModified());
    }
};

LANESMITH_TEST(ProjectsTest)

} // namespace lanesmith::testing

#include "projects_test.moc"
