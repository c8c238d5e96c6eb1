#include "core/run/replay.h"
#include "tests/support/attempts.h"
#include "tests/ui/editor_driver.h"

#include <QMimeData>

namespace lanesmith::testing {

class ReplaysTest : public QObject {
    Q_OBJECT

    Desktop m_desktop;
    ScratchFolder m_folder;
    const QByteArray m_lanes = R"({"kind": "grass"}, {"kind": "grass"}, {"kind": "pond", "pads": [3]})";

    void writeReplayOf(const QString& name, const Route& hops) {
        const SharedPlan plan = planRun(courseOfLanes(m_lanes.toStdString()), "course");
        const Replay replay = replayOf(plan, "course", attemptWith(plan, hops, Tick(900)), "<i>unfair</i>");
        m_folder.write("replays/" + name + ".replay.json", QByteArray::fromStdString(writeReplay(replay)));
    }

    static void drop(const EditorDriver& ui, const QString& path) {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        const QPoint point = ui.pointIn("playfield");
        QDragEnterEvent enter(point, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&ui.window(), &enter);
        QDropEvent letGo(point, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&ui.window(), &letGo);
    }

    static QVariant figure(EditorDriver& ui, const char* name) {
        return ui.editor.playtest()->replays()->chunks()->property("chunks").toList().value(0).toMap()[name];
    }

private slots:
    void initTestCase() {
        m_folder.write("project/project.json", R"({"format": 1, "name": "P"})");
        m_folder.write("project/a.chunk.json", R"({"format": 1, "lanes": [)" + m_lanes + "]}");
        writeReplayOf("drowned", {{Tick(0)}, {Tick(150)}, {Tick(300)}});
        writeReplayOf("dry", {{Tick(0)}, {Tick(40)}, {Tick(80), Hop::Left}, {Tick(120)}, {Tick(160)}});
        const Replay drowned = loadReplay(m_folder.stdPath("replays/drowned.replay.json")).value.value();
        const PlaytestFile sent{{{drowned.content, {{drowned, "1", "=<b>script</b>"}}}}};
        m_folder.write("sent.playtest.json", QByteArray::fromStdString(writePlaytest(sent)));
    }

    void anAttemptFromHereComesBackAndIsSimulatedAgainAfterAnEdit() {
        EditorDriver ui(m_folder.path("project"));
        ui.document.selectLanes({1});
        ui.editor.preview()->playhead()->seek(Tick(300));
        ui.press("Shift+F5");
        QVERIFY(ui.item("prompt").isVisible());
        QCOMPARE(ui.editor.playtest()->player().row, 1);
        ui.press("Up");
        QCOMPARE(ui.textOf("outcome"), "Fell in the water");
        ui.press("Esc");
        QCOMPARE(ui.textOf("attemptCaption"), "Your attempt: fell in the water on lane 2 at 1.00 s");
        QVERIFY(!ui.document.isModified());
        const auto isOrange = [](QColor colour) { return colour == QColor(0xff8324); };
        QVERIFY(shareWhere(ui.pixelsOf("attemptLine"), isOrange) > 0);

        Chunk mended = ui.document.chunk();
        mended.lanes[2].columns.set(4);
        ui.document.editChunk("Add a pad", mended);
        QVERIFY(ui.textOf("attemptCaption").contains("still alive on lane 2"));
        ui.click("attemptClose");
        QCOMPARE(shareWhere(ui.pixelsOf("timeline"), isOrange), 0);
    }

    void aDroppedReplayIsScrubbedOnTheTimeline() {
        EditorDriver ui(m_folder.path("project"));
        ui.editor.preview()->setColumn(1);
        drop(ui, m_folder.path("replays/drowned.replay.json"));
        QCOMPARE(ui.textOf("attemptNote"), "“<i>unfair</i>”");
        const auto rowAfterScrubbingTo = [&](Tick tick) {
            ui.click(ui.item("timeline").mapToScene({ui.editor.timeline()->xOf(tick), 8}).toPoint());
            return ui.editor.preview()->overlay().figures.back().row;
        };
        QCOMPARE(rowAfterScrubbingTo(Tick(250)), 2.0);
        QCOMPARE(rowAfterScrubbingTo(Tick(100)), 1.0);
        ui.click("attemptClose");
        QVERIFY(ui.editor.preview()->showsChunk());
        QCOMPARE(ui.editor.preview()->column(), 1);
    }

    void aDroppedFolderShowsWherePlayersDie() {
        EditorDriver ui(m_folder.path("project"));
        drop(ui, m_folder.path("replays"));
        ui.click("played.a");
        QCOMPARE(figure(ui, "share"), 0.5);
        QTRY_VERIFY_WITH_TIMEOUT(ui.textOf("botFit").contains("not fitted"), patienceMs);
        QVERIFY(figure(ui, "bots").toDouble() >= 0 && figure(ui, "bots").toDouble() < 0.5);
        QVERIFY(shareWhere(ui.pixelsOf("tile.2.4"),
                           [](QColor colour) { return colour.red() > 240 && colour.blue() < 130; }) > 0.5);
        ui.click("reports.1");
        QTRY_VERIFY(shareWhere(ui.pixelsOf("survivalPlot"),
                               [](QColor colour) { return colour == QColor(0xffc247); }) > 0);
        ui.click("reports.2");
        ui.click("run.1");
        QVERIFY(ui.textOf("attemptCaption").contains("finished"));
    }

    void aTestersDeathOpensInItsChunkAndSurvivesAnEdit() {
        EditorDriver ui(m_folder.path("project"));
        drop(ui, m_folder.path("sent.playtest.json"));
        ui.click("tile.2.4");
        ui.click("death.0");
        QVERIFY(ui.editor.preview()->showsChunk() && ui.item("timeline").isVisible());
        QVERIFY(ui.editor.preview()->now().tick == Tick(300));
        QVERIFY(ui.document.selection().lanes == LaneSet{2});
        QCOMPARE(ui.textOf("attemptCaption"), "=<b>script</b>: fell in the water on lane 2 at 1.00 s");

        Chunk mended = ui.document.chunk();
        mended.lanes[2].columns.set(4);
        ui.document.editChunk("Add a pad", mended);
        QVERIFY(ui.textOf("attemptCaption").contains("still alive on lane 2"));
    }

    void aReplayNamesItsChunkAndOpensIt() {
        EditorDriver ui(m_folder.path("project"));
        drop(ui, m_folder.path("replays/drowned.replay.json"));
        QVERIFY(ui.textOf("attemptCaption").contains("on row 3, lane 2 of “a”"));
        ui.click("attemptChunk");
        QVERIFY(ui.editor.preview()->showsChunk());
        QVERIFY(ui.textOf("attemptCaption").contains("fell in the water on lane 2"));
    }

    void theTableOnShowIsExportedAndReplacesNothingUnasked() {
        EditorDriver ui(m_folder.path("project"));
        drop(ui, m_folder.path("sent.playtest.json"));
        ui.click("played.a");
        ReplayShelf& shelf = *ui.editor.playtest()->replays();
        const QUrl file = QUrl::fromLocalFile(m_folder.path("table"));
        shelf.exportTable(file, false);
        QVERIFY(m_folder.read("table.csv").contains("\"present\",1,1,1,0.2065,1,"));

        ui.click("reports.2");
        shelf.exportTable(file, false);
        QVERIFY(!m_folder.read("table.csv").contains("script"));
        shelf.exportTable(file, true);
        QVERIFY(m_folder.read("table.csv").contains("\"'=<b>script</b>\""));
    }

    void anEditCountsAgainWithoutTheFiles() {
        ScratchFolder replays;
        const QString file = replays.write("one.replay.json", m_folder.read("replays/dry.replay.json"));
        EditorDriver ui(m_folder.path("project"));
        drop(ui, replays.path());
        ui.click("played.a");
        QVERIFY(QFile::remove(file));

        Chunk closed = ui.document.chunk();
        closed.lanes[2].columns = {};
        ui.document.editChunk("Take the pad", closed);
        QTRY_COMPARE_WITH_TIMEOUT(figure(ui, "isOlder"), true, patienceMs);
        QVERIFY(ui.textOf("runsSummary").contains("1 of an older version"));
        ui.document.undo();
        QTRY_COMPARE_WITH_TIMEOUT(figure(ui, "isOlder"), false, patienceMs);
        QCOMPARE(figure(ui, "attempts"), 1);
    }

    void aDamagedReplayIsExplained() {
        EditorDriver ui(m_folder.path("project"));
        QString details;
        connect(ui.editor.notices(), &Notices::failed, this,
                [&](const QString&, const QString& text) { details = text; });
        drop(ui, m_folder.write("torn.replay.json", m_folder.read("replays/dry.replay.json").left(300)));
        QTRY_VERIFY(details.contains("torn.replay.json: line "));
        QVERIFY(ui.editor.preview()->showsChunk());
    }
};

LANESMITH_TEST(ReplaysTest)

} // namespace lanesmith::testing

#include "replays_test.moc"
