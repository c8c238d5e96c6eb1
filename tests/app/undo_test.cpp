#include "tests/app/editing.h"
#include "tests/support/property.h"

namespace lanesmith::testing {

class UndoTest : public QObject {
    Q_OBJECT
    Headless m_application;
    static void editAtRandom(Editing& editing) {
        Editor& editor = editing.editor;
        const auto anyKind = [] { return LaneList::kinds()[anyIndex(6)]; };
        editor.lanes()->pick(anyIndex(6), anyIn(0, 1) == 0 ? Qt::NoModifier : Qt::ControlModifier);
        const std::array<std::function<void()>, 13> edits{
            [&] { editor.lanes()->add(anyKind()); },
            [&] { editor.lanes()->remove(); },
            [&] { editor.lanes()->duplicate(); },
            [&] { editor.lanes()->setKind(anyKind()); },
            [&] { editor.lanes()->moveBy(anyIndex(5) - 2); },
            [&] { editor.lanes()->toggleTile(); },
            [&] { editor.tools()->mirror(); },
            [&] { editor.tools()->reverse(); },
            [&] { editor.laneInspector()->pattern()->setExplicit(true); },
            [&] { editor.chunkInspector()->setWidth(3 + anyIndex(9)); },
            [&] { editor.library()->duplicateChunk(); },
            [&] { editor.library()->removeChunk(); },
            [&] { editor.rules()->setRule(1, QString::number(anyIn(20, 60))); }};
        edits[anyIndex(edits.size())]();
    }

private slots:
    void randomEditsUndoThroughEachEarlierState() {
        Editing editing(
            {{"a", R"([{"kind": "grass"}, {"kind": "road"}, {"kind": "rail"}])"}, {"b", oneRoad}});
        Document& document = editing.document;
        QVERIFY(holds([&] {
            std::vector<Project> states{document.project()};
            for (int count = anyIndex(12); count > 0; --count) {
                editAtRandom(editing);
                if (document.project() != states.back()) {
                    states.push_back(document.project());
                }
            }
            const auto undoesInTurn = [&] {
                return std::all_of(states.rbegin() + 1, states.rend(), [&](const Project& earlier) {
                    document.undo();
                    return document.project() == earlier;
                });
            };
            const bool undone = undoesInTurn();
            std::for_each(states.begin() + 1, states.end(), [&](const Project&) { document.redo(); });
            return undone && document.project() == states.back() && undoesInTurn() && !document.isModified();
        }));
    }

    void oneGestureIsOneStepAndTwoAreTwo() {
        Editing editing({{"a", oneRoad}});
        for (const int speed : {4000, 5000}) {
            editing.document.beginGesture();
            editing.setSpeed(0, speed - 500);
            editing.setSpeed(0, speed);
            editing.document.endGesture();
        }
        for (const int speed : {4000, 3000}) {
            editing.document.undo();
            QCOMPARE(editing.lane(0).settings[Field::Speed], Setting::fixed(speed));
        }
        QCOMPARE(editing.document.undoLabel(), "");
    }

    void undoInMidGestureTakesBackOnlyTheGesture() {
        Editing editing({{"a", oneRoad}});
        editing.setSpeed(0, 4000);
        editing.document.beginGesture();
        editing.setSpeed(0, 5000);
        editing.document.undo();
        editing.setSpeed(0, 6000);
        editing.document.endGesture();
        QCOMPARE(editing.lane(0).settings[Field::Speed], Setting::fixed(4000));
    }

    void renamingUpdatesScenariosAndCanBeUndone() {
        Editing editing({{"a", oneRoad}});
        editing.folder.write("s.scenario.json", R"({"format": 1, "sequence": ["a"]})");
        editing.open();
        QCOMPARE(editing.editor.library()->renameChunk("б"), "");
        QCOMPARE(editing.document.project().scenarios.at("s").sequence.front(), "б");
        editing.document.undo();
        QVERIFY(!editing.document.isModified());
    }

    void anIdNeverBecomesAPath() {
        Editing editing({{"a", oneRoad}, {"b", oneRoad}});
        for (const char* id : {"../a", "x/y", "x\\y", "", ".hidden", "B"}) {
            QVERIFY2(!editing.editor.library()->renameChunk(id).isEmpty(), id);
        }
        QVERIFY(!editing.document.isModified());
    }

    void scrubbingAndEditingLeaveEachOtherAlone() {
        Editing editing({{"a", oneRoad}});
        Playhead& playhead = *editing.editor.preview()->playhead();
        playhead.seek(Tick(450));
        playhead.advance(1);
        editing.editor.preview()->rollSeed();
        QVERIFY(!editing.document.isModified());
        editing.setSpeed(0, 4000);
        QCOMPARE(playhead.now().tick, Tick(750));
    }
};

LANESMITH_TEST(UndoTest)

} // namespace lanesmith::testing

#include "undo_test.moc"
