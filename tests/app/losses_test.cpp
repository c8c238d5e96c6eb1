#include "tests/app/editing.h"

#include <QClipboard>

namespace lanesmith::testing {

class LossesTest : public QObject {
    Q_OBJECT
    Headless m_application;
    static constexpr const char* wide = R"([
        {"kind": "grass", "blocked": [0, 6, 7], "spawns": [{"column": 8, "table": "coins"}]},
        {"kind": "pond", "pads": [4, 8]}])";

    static QString lossIn(Editing& editing) { return editing.editor.notices()->loss(); }

private slots:
    void narrowingSaysWhatWentUntilTheNextEdit() {
        Editing editing({{"a", wide}});
        editing.editor.chunkInspector()->setWidth(5);
        QCOMPARE(lossIn(editing), "That removed 2 trees, 1 lily pad and 1 spawn point.");
        editing.document.undo();
        QCOMPARE(lossIn(editing), "");
        editing.editor.chunkInspector()->setWidth(12);
        QCOMPARE(lossIn(editing), "");
    }

    void aDragTellsOnlyWhatItsEndHasCost() {
        Editing editing({{"a", wide}});
        editing.document.beginGesture();
        editing.editor.chunkInspector()->setWidth(3);
        editing.editor.chunkInspector()->setWidth(8);
        QCOMPARE(lossIn(editing), "");
        editing.document.endGesture();
        QCOMPARE(lossIn(editing), "That removed 1 lily pad and 1 spawn point.");
    }

    void aPasteIntoANarrowerChunkSaysWhatItLeftOut() {
        Editing editing({{"a", wide}, {"b", R"([], "width": 7)"}});
        editing.editor.lanes()->pickAll();
        editing.editor.tools()->copy();
        editing.document.select({"b"});
        editing.editor.tools()->paste();
        QVERIFY2(lossIn(editing).endsWith("left out 1 tree, 1 lily pad and 1 spawn point."),
                 qPrintable(lossIn(editing)));
    }

    void anotherKindSaysWhatItHasNoPlaceFor() {
        Editing editing(
            {{"a",
              R"([{"kind": "road", "speed": 2, "length": 1.5, "spawns": [{"column": 1, "table": "coins"}]}])"}});
        editing.document.selectLanes({0});
        editing.editor.lanes()->setKind("river");
        QCOMPARE(lossIn(editing), "That removed 1 spawn point and the length setting.");
    }

    void goingBackToBurstsSaysThatThePatternWent() {
        Editing editing({{"a", R"([{"kind": "road", "speed": 2, "cycle": 3}])"}});
        editing.document.selectLanes({0});
        editing.editor.laneInspector()->pattern()->setExplicit(true);
        QCOMPARE(lossIn(editing), "");
        editing.editor.laneInspector()->pattern()->setExplicit(false);
        QVERIFY2(lossIn(editing).contains("3 objects placed by hand"), qPrintable(lossIn(editing)));
    }

    void erasingAndRenamingAreNoLossButDeletingIs() {
        Editing editing({{"a", wide}});
        editing.editor.lanes()->startStroke(0, 0, true);
        QCOMPARE(lossIn(editing), "");
        QCOMPARE(editing.editor.library()->renameChunk("b"), "");
        QCOMPARE(lossIn(editing), "");
        editing.editor.library()->removeChunk();
        QCOMPARE(lossIn(editing), "Deleted “b”.");
    }
};

LANESMITH_TEST(LossesTest)

} // namespace lanesmith::testing

#include "losses_test.moc"
