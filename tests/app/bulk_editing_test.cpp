#include "tests/app/editing.h"

#include <QClipboard>

namespace lanesmith::testing {

namespace {

ChunkTable& shownTable(Editing& editing) {
    editing.editor.table()->setProperty("wanted", true);
    return *editing.editor.table();
}

QStringList cellsOf(const ChunkTable& table, ChunkTable::Column column) {
    QStringList cells;
    for (int row = 0; row < table.rowCount(); ++row) {
        cells << table.data(table.index(row), table.roleNames().key("cells"))
                     .toStringList()
                     .at(static_cast<int>(column));
    }
    return cells;
}

} // namespace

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
        QCOMPARE(editing.editor.laneInspector()->properties()->setJson(R"({"ice": true})"), "");
        QVERIFY(!editing.field(Field::Speed).isMixed());
        QCOMPARE(editing.lane(0).settings[Field::Speed], Setting::fixed(2500));
        QVERIFY(editing.editor.laneInspector()->properties()->json().contains("ice"));
    }

    void lanesThatRollDifferentlyShowNoOneValue() {
        Editing editing({{"a", R"([{"kind": "road"}, {"kind": "road"}])"}});
        editing.editor.lanes()->pickAll();
        QCOMPARE(editing.field(Field::Speed).mode(), FieldEditor::Mode::Default);
        QCOMPARE(editing.field(Field::Speed).valueText(), "");
        QCOMPARE(editing.field(Field::Length).valueText(), "1.5");
    }

    void lanesKeepTheirOwnRangesUntilAnEndIsSet() {
        Editing editing({{"a", R"([{"kind": "road", "speed": {"min": 1, "max": 2}},
                                   {"kind": "road", "speed": {"min": 3, "max": 4}},
                                   {"kind": "road", "speed": 5}, {"kind": "river"}])"}});
        const auto speeds = [&] {
            std::vector<Range> ranges;
            for (const Lane& lane : editing.document.chunk().lanes) {
                ranges.push_back(lane.settings[Field::Speed].range);
            }
            return ranges;
        };
        editing.editor.lanes()->pickAll();
        FieldEditor& speed = editing.field(Field::Speed);
        speed.setMode(FieldEditor::Mode::Range);
        const std::vector<Range> own{{1000, 2000}, {3000, 4000}, {5000, 5000}, {1200, 3000}};
        QVERIFY(speeds() == own);
        QVERIFY(!speed.modesDiffer() && speed.lowText().isEmpty());

        editing.document.beginGesture();
        speed.set(FieldEditor::Part::Low, 6000);
        speed.set(FieldEditor::Part::Low, 1500);
        editing.document.endGesture();
        QVERIFY(speeds() == (std::vector<Range>{{1500, 2000}, {1500, 4000}, {1500, 5000}, {1500, 3000}}));
        QCOMPARE(speed.lowText(), "1.5");
        QCOMPARE(speed.highText(), "");
    }

    void aValueMustSuitEverySelectedLane() {
        Editing editing({{"a", R"([{"kind": "road"}, {"kind": "river"}])"}});
        editing.editor.lanes()->pickAll();
        QCOMPARE(editing.field(Field::Cycle).setText(FieldEditor::Part::Value, "1.5"),
                 "It must be a whole number.");
        QVERIFY(!editing.document.isModified());
        // A log may have any length, as a car may.
        QCOMPARE(editing.field(Field::Length).setText(FieldEditor::Part::Value, "2.75"), "");
        QCOMPARE(editing.lane(0).settings[Field::Length], Setting::fixed(2750));
        QCOMPARE(editing.lane(1).settings[Field::Length], Setting::fixed(2750));
    }

    void aCaptionGivesTheRangeOfARollAndWhatACycleCounts() {
        Editing editing({{"a", R"([{"kind": "road"}, {"kind": "river", "cycle": 3}])"}});
        editing.document.selectLanes({0});
        QVERIFY(editing.field(Field::Speed).caption().endsWith(" tiles/s, from 1.5 to 4.25"));
        editing.document.selectLanes({1});
        QCOMPARE(editing.field(Field::Cycle).caption(), "3 logs in a burst");
    }

    void addingAChunkKeepsTheFilterAndListsTheChunk() {
        Editing editing({{"a", oneRoad}, {"b", oneRoad}});
        Library& library = *editing.editor.library();
        editing.editor.chunkInspector()->setTags("snow");
        library.setProperty("tag", "snow");
        library.duplicateChunk();
        library.addChunk();
        library.nameChunk("Pier");
        QCOMPARE(library.property("tag"), "snow");
        QCOMPARE(column(library, "chunkId"), (QStringList{"a", "a-2", "pier"}));
        library.setProperty("difficulty", "1");
        QCOMPARE(library.rowCount(), 2);
    }

    void aTypedTagTakesTheProjectsSpelling() {
        Editing editing({{"a", oneRoad}, {"b", oneRoad}});
        ChunkInspector& chunk = *editing.editor.chunkInspector();
        ChunkTable& table = shownTable(editing);
        chunk.setTags("Snow, SNOW, fresh snow");
        QCOMPARE(chunk.tags(), "Snow, fresh snow");
        chunk.setTags("snow, fresh snow");
        QCOMPARE(chunk.tags(), "snow, fresh snow");
        QCOMPARE(editing.editor.library()->completeTag("x, SN"), (QStringList{"snow", "fresh snow"}));
        QCOMPARE(editing.editor.library()->completeTag("Snow, sn"), QStringList{"fresh snow"});

        editing.document.select({.chunk = "b"});
        chunk.setTags("Fresh Snow");
        table.toggleAll();
        table.addTags("Snow");
        QCOMPARE(cellsOf(table, ChunkTable::Column::Tags),
                 (QStringList{"snow, fresh snow", "fresh snow, snow"}));
        table.removeTags("SNOW");
        QCOMPARE(cellsOf(table, ChunkTable::Column::Tags), (QStringList{"fresh snow", "fresh snow"}));
    }

    void twoSpellingsThatAFileHasStayTwo() {
        Editing editing({{"a", oneRoad}});
        editing.folder.write("a.chunk.json", R"({"format": 1, "tags": ["snow", "Snow"], "lanes": []})");
        editing.open();
        editing.editor.chunkInspector()->setTags("snow, Snow, ice");
        QCOMPARE(editing.editor.chunkInspector()->tags(), "snow, Snow, ice");
    }

    void aDifficultyThatChangesNoRunSaysSoAndOffersACurve() {
        Editing editing({{"a", oneRoad}, {"b", oneRoad}});
        editing.editor.scenarios()->library()->add();
        const std::string scenario = editing.document.selection().scenario;
        editing.document.select({.chunk = "b"});
        ChunkInspector& chunk = *editing.editor.chunkInspector();
        QVERIFY(!chunk.difficultyNote().isEmpty() && !chunk.canAddCurves());
        chunk.setDifficulty(3);
        QVERIFY(chunk.canAddCurves());
        chunk.addCurves();
        QCOMPARE(editing.document.project().scenarios.at(scenario).curve.at(1).difficulty, 3);
        QCOMPARE(chunk.difficultyNote(), "");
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
        QCOMPARE(rollLane(editing.lane(1), 9, 0).own.period, rollLane(editing.lane(2), 9, 0).own.period);
    }

    void theTableSortsFiltersAndEditsWhatIsTicked() {
        Editing editing({{"a", oneRoad}, {"b", "[]"}, {"c", R"([{"kind": "grass"}, {"kind": "grass"}])"}});
        ChunkTable& table = shownTable(editing);
        table.sortBy(ChunkTable::Column::Lanes);
        table.sortBy(ChunkTable::Column::Lanes);
        QCOMPARE(column(table, "chunkId"), (QStringList{"c", "a", "b"}));
        table.toggle(0, Qt::NoModifier);
        table.toggle(1, Qt::ShiftModifier);
        table.addTags("town, night");
        table.removeTags("town");
        QCOMPARE(table.setField(0, "4"), "");
        QCOMPARE(cellsOf(table, ChunkTable::Column::Tags), (QStringList{"night", "night", ""}));

        Library& library = *editing.editor.library();
        library.setProperty("tag", "night");
        QCOMPARE(column(library, "chunkId"), (QStringList{"a", "c"}));
        library.setProperty("difficulty", "1");
        QCOMPARE(library.rowCount(), 0);
        QCOMPARE(table.tickedCount(), 0);
    }

    void aTypedChangeStartsFromEachLanesOwnValue() {
        Editing editing(
            {{"a", R"([{"kind": "road", "speed": 2}, {"kind": "road", "speed": {"min": 3, "max": 4}}])"}});
        editing.document.selectLanes({0, 1});
        FieldEditor& speed = editing.field(Field::Speed);
        QCOMPARE(speed.setText(FieldEditor::Part::Value, "+1"), "");
        QCOMPARE(editing.lane(0).settings[Field::Speed], Setting::fixed(3000));
        QCOMPARE(editing.lane(1).settings[Field::Speed], Setting::ranged(4000, 5000));
        QVERIFY(speed.setText(FieldEditor::Part::Value, "*50").startsWith("That makes 250."));
        editing.document.undo();
        QVERIFY(!editing.document.isModified());
    }

    void theTableChangesAFieldOverManyChunksOrNone() {
        Editing editing({{"a", oneRoad}, {"b", R"([{"kind": "grass"}, {"kind": "river", "speed": 1}])"}});
        ChunkTable& table = shownTable(editing);
        const auto speed = static_cast<int>(ChunkTable::fields().indexOf("Speed"));
        table.toggleAll();
        QVERIFY(table.setField(speed, "-=2").startsWith("b: lane 1: That makes -1."));
        QVERIFY(!editing.document.isModified());
        QCOMPARE(table.setField(speed, "*1.2"), "");
        QCOMPARE(editing.lane(0).settings[Field::Speed], Setting::fixed(3600));
        QCOMPARE(editing.document.project().chunks.at("b").lanes[1].settings[Field::Speed],
                 Setting::fixed(1200));
        QCOMPARE(table.setField(0, "+2"), "");
        QCOMPARE(cellsOf(table, ChunkTable::Column::Difficulty), (QStringList{"3", "3"}));
    }

    void theTableShowsHowEachChunkPlaysAndTakesTheBotsWord() {
        Editing editing({{"a", R"([{"kind": "road", "speed": 4, "interval": 250, "cycle": 9}])"},
                         {"b", R"([{"kind": "grass"}])"}});
        editing.folder.write("s.scenario.json", R"({"format": 1, "name": "Town", "pool": [{"chunk": "a"}]})");
        editing.open();
        ChunkTable& table = shownTable(editing);
        table.toggleAll();
        QTRY_VERIFY_WITH_TIMEOUT(table.unratedCount() == 0 && !editing.editor.fairness()->check()->isBusy(),
                                 30'000);
        const int suggested = estimateDifficulty(editing.document.chunk(), {})->suggested;
        QVERIFY(suggested > 1);
        const QString window = windowText(sampleChunk(editing.document.chunk(), {})->worst().rating);
        QTRY_COMPARE(cellsOf(table, ChunkTable::Column::Window), (QStringList{window, "1 s+"}));
        QCOMPARE(cellsOf(table, ChunkTable::Column::Types), (QStringList{"road", ""}));
        QCOMPARE(cellsOf(table, ChunkTable::Column::Scenarios), (QStringList{"Town", "none"}));

        table.acceptSuggestions();
        QCOMPARE(cellsOf(table, ChunkTable::Column::Difficulty),
                 (QStringList{QString::number(suggested), "1"}));
        QCOMPARE(table.unratedCount(), 0);
        editing.setSpeed(0, 5000);
        QCOMPARE(table.unratedCount(), 1);
    }

    void theSearchFindsKindsLaneTypesAndThings() {
        Editor editor;
        editor.files()->openPath(sourcePath("sample_chunks"));
        const auto found = [&](const char* words) {
            editor.library()->setProperty("search", words);
            return column(*editor.library(), "chunkId");
        };
        QVERIFY(found("snake").contains("adder-heath") && !found("snake").contains("boulevard"));
        QVERIFY(found("harbour belt").contains("cargo-quay"));
        QVERIFY(found("rail").contains("sidings") && !found("rail").contains("boulevard"));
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
