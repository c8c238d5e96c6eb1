#include "tests/app/editing.h"

#include <QClipboard>

namespace lanesmith::testing {

class BulkEditingTest : public QObject {
    Q_OBJECT
    Headless m_application;
    static QStringList column(const RowModel& model, const char* role) {
        QStringList texts;
        for (int row = 0; row < model.rowCount(); ++row) {
            texts << model.data(model.index(row), model.roleNames().key(role)).toString();
        }
        return texts;
    }

private slots:
    void lanesThatDifferShowAsMixedAndAreSetTogether() {
        Editing editing({{"a", R"([{"kind": "road", "speed": 3}, {"kind": "river", "speed": 2}])"}});
        editing.editor.lanes()->pickAll();
        QVERIFY(editing.field(Field::Speed).isMixed());
        QCOMPARE(editing.field(Field::Speed).setText(FieldEditor::Part::Value, "2,5"), "");
        QCOMPARE(editing.editor.laneInspector()->setProperties(R"({"ice": true})"), "");
        QVERIFY(!editing.field(Field::Speed).isMixed());
        QCOMPARE(editing.lane(0).settings[Field::Speed], Setting::fixed(2500));
        QVERIFY(editing.editor.laneInspector()->properties().contains("ice"));
    }

    void lanesThatRollDifferentlyShowNoOneValue() {
        Editing editing({{"a", R"([{"kind": "road"}, {"kind": "road"}])"}});
        editing.editor.lanes()->pickAll();
        QCOMPARE(editing.field(Field::Speed).mode(), FieldEditor::Mode::Default);
        QCOMPARE(editing.field(Field::Speed).valueText(), "");
        QCOMPARE(editing.field(Field::Length).valueText(), "1.5");
    }

    void lanesTravelBetweenProjectsAsJson() {
        Editing from({{"a", R"([{"kind": "grass"}, {"kind": "rail", "counter": 7}])"}});
        Editing to({{"b", oneRoad}});
        from.document.selectLanes({1});
        from.editor.tools()->cut();
        QCOMPARE(from.document.chunk().laneCount(), 1);
        QVERIFY(QGuiApplication::clipboard()->text().contains(R"("counter": 7)"));
        to.editor.tools()->paste();
        QCOMPARE(to.lane(1).settings[Field::Counter], Setting::fixed(7));

        QGuiApplication::clipboard()->setText("hello");
        to.editor.tools()->paste();
        QCOMPARE(to.failures.count(), 1);
        QCOMPARE(to.document.chunk().laneCount(), 2);
    }

    void aPatternReachesJustTheSelectedLanes() {
        Editing editing(
            {{"a",
              R"([{"kind": "road"}, {"kind": "road"}, {"kind": "road", "cycle": 1, "interval": 1100}])"}});
        QSignalSpy told(editing.editor.notices(), &Notices::told);
        LaneTools& tools = *editing.editor.tools();
        const auto ab = static_cast<int>(tools.patterns().indexOf("Cycles: AB"));
        editing.document.selectLanes({1});
        tools.applyPattern(ab);
        QCOMPARE(told.at(0).at(0), "“Cycles: AB” needs more lanes of its kind than are selected.");
        QVERIFY(!editing.document.isModified());

        editing.document.selectLanes({1, 2});
        tools.applyPattern(ab);
        QCOMPARE(editing.lane(0).settings[Field::Cycle], Setting());
        QCOMPARE(editing.lane(2).settings[Field::Cycle], Setting::fixed(3));
        QCOMPARE(editing.lane(1).settings[Field::Speed], editing.lane(2).settings[Field::Speed]);
        QCOMPARE(rollLane(editing.lane(1), 9, 0).period, rollLane(editing.lane(2), 9, 0).period);
    }

    void theTableSortsFiltersAndEditsWhatIsTicked() {
        Editing editing({{"a", oneRoad}, {"b", "[]"}, {"c", R"([{"kind": "grass"}, {"kind": "grass"}])"}});
        ChunkTable& table = *editing.editor.table();
        table.sortBy(ChunkTable::Column::Lanes);
        table.sortBy(ChunkTable::Column::Lanes);
        QCOMPARE(column(table, "chunkId"), (QStringList{"c", "a", "b"}));
        table.toggle(0, Qt::NoModifier);
        table.toggle(1, Qt::ShiftModifier);
        table.addTags("town, night");
        table.removeTags("town");
        QCOMPARE(table.setDifficulty("4"), "");
        QCOMPARE(column(table, "tags"), (QStringList{"night", "night", ""}));

        Library& library = *editing.editor.library();
        library.setProperty("tag", "night");
        QCOMPARE(column(library, "chunkId"), (QStringList{"a", "c"}));
        library.setProperty("difficulty", "1");
        QCOMPARE(library.rowCount(), 0);
        QCOMPARE(table.tickedCount(), 0);
    }

    void aNewChunksIdFollowsItsNameUntilItIsSaved() {
        Editing editing({{"level-10", oneRoad}});
        Library& library = *editing.editor.library();
        library.addChunk();
        library.nameChunk("Level 10!");
        QCOMPARE(library.currentId(), "level-11");
        library.nameChunk(" Level/2 ");
        QCOMPARE(library.currentId(), "level-2");
        QVERIFY(editing.editor.files()->save());
        library.nameChunk("Level-9");
        QCOMPARE(column(library, "chunkId"), (QStringList{"level-2", "level-10"}));
    }

    void theRulesPageShowsWhatAChangeBroke() {
        Editing editing({{"calm", R"([{"kind": "grass"}])"},
                         {"busy", R"([{"kind": "road", "speed": 3, "cycle": 1, "interval": 400}])"}});
        RuleImpact& impact = *editing.editor.rules()->impact();
        impact.setWanted(true);
        QCOMPARE(editing.editor.rules()->setRule(0, "2.4"), "");
        QTRY_VERIFY_WITH_TIMEOUT(impact.rowCount() > 0, 30'000);
        QVERIFY(!column(impact, "chunkId").contains("calm"));
        editing.document.undo();
        QCOMPARE(impact.rowCount(), 0);
    }
};

LANESMITH_TEST(BulkEditingTest)

} // namespace lanesmith::testing

#include "bulk_editing_test.moc"
