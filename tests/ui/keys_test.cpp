#include "tests/ui/editor_driver.h"

#include <QPointer>
#include <QProcess>
#include <QSignalSpy>

namespace lanesmith::testing {

class KeysTest : public QObject {
    Q_OBJECT
    Desktop m_desktop;
    ScratchFolder m_folder;

    /// Through the X server, which alone can repeat a key and knows its place on the keyboard.
    static void xdotool(const QString& steps) {
        QProcess process;
        process.start("xdotool", steps.split(' '));
        QTRY_COMPARE_WITH_TIMEOUT(process.state(), QProcess::NotRunning, patienceMs);
        QCOMPARE(process.exitCode(), 0);
    }

    /// Holds a key until the server has repeated it a few times.
    static void hold(const EditorDriver& ui, const QString& key) {
        struct Releases : QObject {
            int count = 0;
            bool eventFilter(QObject* /*watched*/, QEvent* event) override {
                count += event->type() == QEvent::KeyRelease ? 1 : 0;
                return false;
            }
        } releases;
        ui.window().installEventFilter(&releases);
        xdotool("keydown " + key);
        const bool repeated = QTest::qWaitFor([&] { return releases.count >= 5; }, patienceMs);
        xdotool("keyup " + key);
        ui.settle();
        QVERIFY(repeated);
    }

    static void useLayout(const QString& layout) { QCOMPARE(QProcess::execute("setxkbmap", {layout}), 0); }

    static void clickLane(const EditorDriver& ui, int lane) {
        ui.click(ui.pointIn(QString("lane.%1").arg(lane), {0.2, 0.5}));
    }

private slots:
    void init() {
        m_folder.write("project.json", R"({"format": 1, "name": "Keys"})");
        const QByteArray grass = R"({"kind": "grass"}, )";
        const QByteArray lanes = grass.repeated(2) + R"({"kind": "road"}, )" + grass.repeated(8).chopped(2);
        for (const char* file : {"a.chunk.json", "b.chunk.json"}) {
            m_folder.write(file, R"({"format": 1, "tags": ["snow"], "lanes": [)" + lanes + "]}");
        }
        m_folder.write("s.scenario.json", R"({"format": 1, "sequence": ["b"]})");
    }

    void cleanup() { useLayout("us"); }

    void onlyMovesAndUndoRepeat() {
        EditorDriver ui(m_folder.path());
        clickLane(ui, 0);
        for (const auto& [key, lanes] : {std::pair("Delete", 10), {"4", 11}, {"Delete", 10}, {"2", 11}}) {
            hold(ui, key);
            QCOMPARE(ui.document.chunk().laneCount(), lanes);
        }
        hold(ui, "Up");
        QVERIFY(*ui.document.selection().lanes.begin() >= 5);
        hold(ui, "ctrl+z");
        QVERIFY(!ui.document.isModified());
    }

    void norDoesARepeatThatQtTookForANewPress() {
        EditorDriver ui(m_folder.path());
        clickLane(ui, 0);
        const auto send = [&](QEvent::Type type, quint64 time) {
            QKeyEvent key(type, Qt::Key_2, Qt::NoModifier, 11, 0, 0, "2");
            key.setTimestamp(time);
            QCoreApplication::sendEvent(&ui.window(), &key);
        };
        send(QEvent::KeyPress, 1000);
        QCOMPARE(ui.document.chunk().laneCount(), 12);
        send(QEvent::KeyRelease, 1600);
        send(QEvent::KeyPress, 1600);
        QCOMPARE(ui.document.chunk().laneCount(), 12);
        send(QEvent::KeyRelease, 1620);
        send(QEvent::KeyPress, 1700);
        QCOMPARE(ui.document.chunk().laneCount(), 13);
    }

    void aHeldKeyActsOnceInTheGame() {
        EditorDriver ui(m_folder.path());
        ui.press("F5");
        ui.settle();
        const QSignalSpy changes(ui.editor.playtest(), &Game::phaseChanged);
        hold(ui, "p");
        QVERIFY(ui.editor.playtest()->isPaused());
        QCOMPARE(changes.count(), 1);
    }

    void anOpenPopupHasTheKeys() {
        EditorDriver ui(m_folder.path());
        clickLane(ui, 2);
        ui.click("kind");
        for (const char* key : {"Del", "4", "Down", "Return"}) {
            ui.press(key);
        }
        QCOMPARE(ui.document.chunk().laneCount(), 11);
        QCOMPARE(ui.lane(1).kind(), LaneKind::Grass);
        QCOMPARE(ui.lane(2).kind(), LaneKind::Police);
        ui.press("Down");
        QVERIFY(ui.document.selection().lanes == LaneSet{1});

        ui.click("filter.tag");
        const auto* list = ui.item("filter.tag").property("popup").value<QObject*>();
        QVERIFY(list->property("visible").toBool());
        ui.press("Esc");
        QVERIFY(!list->property("visible").toBool());
        QVERIFY(ui.document.selection().lanes == LaneSet{1});

        ui.click("menu.Edit");
        ui.press("Del");
        QCOMPARE(ui.document.chunk().laneCount(), 11);
    }

    void deleteActsWhereTheFocusIs() {
        EditorDriver ui(m_folder.path());
        clickLane(ui, 2);
        ui.click("chunk.a");
        ui.press("Ctrl+X");
        QVERIFY(!ui.document.isModified());
        ui.press("Del");
        QVERIFY(!ui.document.project().chunks.contains("a"));
        ui.click("loss.undo");
        QVERIFY(!ui.document.isModified());

        ui.click("chunk.a");
        ui.press("4");
        ui.press("Del");
        QVERIFY(!ui.document.isModified());

        ui.click("tab.scenarios");
        ui.click("scenario.s");
        ui.press("Del");
        QVERIFY(ui.document.project().scenarios.empty());
    }

    void spacePressesAButtonThatWasTabbedTo() {
        EditorDriver ui(m_folder.path());
        ui.item("add.rail").forceActiveFocus(Qt::TabFocusReason);
        ui.press("Space");
        QCOMPARE(ui.document.chunk().laneCount(), 12);
        QVERIFY(!ui.editor.preview()->playhead()->property("playing").toBool());
    }

    void shortcutsAndTheGameWorkInAnyLayout_data() {
        QTest::addColumn<QString>("layout");
        for (const char* layout : {"ru", "ru,us", "gr", "il", "ara"}) {
            QTest::newRow(layout) << layout;
        }
    }

    void shortcutsAndTheGameWorkInAnyLayout() {
        // The codes of the keys that a US keyboard labels so.
        const QString r = "27", s = "39", z = "52", w = "25", p = "33", control = "37";
        QFETCH(QString, layout);
        EditorDriver ui(m_folder.path());
        // The server gives its test keyboard a layout of its own at the first key.
        xdotool("key " + control);
        useLayout(layout);
        ui.press("4");
        xdotool(QString("key %1+%2").arg(control, s));
        QTRY_VERIFY_WITH_TIMEOUT(m_folder.read("a.chunk.json").contains("rail"), patienceMs);
        xdotool(QString("key %1+%2 %3").arg(control, z, r));
        QTRY_VERIFY_WITH_TIMEOUT(ui.editor.preview()->seed() != 0, patienceMs);
        QCOMPARE(ui.document.chunk().laneCount(), 11);

        ui.click("search");
        xdotool("key " + r);
        QTRY_COMPARE_WITH_TIMEOUT(ui.textOf("search").size(), 1, patienceMs);
        QVERIFY(ui.textOf("search").front().script() != QChar::Script_Latin);

        ui.press("F5");
        ui.settle();
        xdotool("key " + w);
        QTRY_COMPARE_WITH_TIMEOUT(ui.editor.playtest()->player().row, 0, patienceMs);
        xdotool("key " + p);
        QTRY_VERIFY_WITH_TIMEOUT(ui.editor.playtest()->isPaused(), patienceMs);
    }

    void menusOpenFromTheKeyboard() {
        EditorDriver ui(m_folder.path());
        for (const auto& [keys, entry] : {std::pair("Alt+F", "save"), {"F10", "save"}, {"Alt+E", "undo"}}) {
            ui.press(keys);
            QVERIFY(ui.find(entry + QString(".entry")));
            ui.press("Esc");
            QVERIFY(!ui.find(entry + QString(".entry")));
        }
        ui.press("Ctrl+G");
        ui.press("Up");
        ui.press("Shift+F10");
        QVERIFY(ui.find("cutLanes.entry"));
        ui.press("Return");
        QCOMPARE(ui.document.chunk().laneCount(), 10);
    }

    void aRightClickOffersWhatCanBeDoneToThatRow() {
        EditorDriver ui(m_folder.path());
        QTest::mouseClick(&ui.window(), Qt::RightButton, {}, ui.pointIn("lane.2", {0.2, 0.5}));
        ui.click("duplicateLanes.entry");
        QCOMPARE(ui.lane(3).kind(), LaneKind::Road);
        QTest::mouseClick(&ui.window(), Qt::RightButton, {}, ui.pointIn("chunk.b"));
        ui.click("removeChunk.entry");
        QVERIFY(!ui.document.project().chunks.contains("b"));
    }

    void enterGoesFromALaneToItsSpeed() {
        EditorDriver ui(m_folder.path());
        clickLane(ui, 2);
        ui.press("Return");
        ui.settle();
        ui.type("3");
        ui.press("Return");
        QCOMPARE(ui.lane(2).settings[Field::Speed], Setting::fixed(3000));
    }

    void helpHasTheManual() {
        EditorDriver ui(m_folder.path());
        ui.press("Shift+F1");
        ui.turnToWindowOf("manual.text");
        QVERIFY(ui.textOf("manual.text").contains("New Project"));
        ui.press("Right");
        QVERIFY(ui.textOf("manual.text").contains("Drag the lines between panels"));
    }

    void keysThatHaveQueuedUpLeaveNoItemsBehind() {
        EditorDriver ui(m_folder.path());
        clickLane(ui, 2);
        const QPointer<QQuickItem> speed = &ui.item("speed.value");
        // Qt Test's own keys would let the event loop turn.
        for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
            QKeyEvent key(type, Qt::Key_Up, Qt::NoModifier);
            QCoreApplication::sendEvent(&ui.window(), &key);
        }
        QVERIFY(ui.document.selection().lanes == LaneSet{3});
        QVERIFY(speed.isNull());
    }
};

LANESMITH_TEST(KeysTest)

} // namespace lanesmith::testing

#include "keys_test.moc"
