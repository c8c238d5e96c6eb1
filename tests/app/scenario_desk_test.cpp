#include "app/scenarios/scenario_desk.h"
#include "core/format/chunk_file.h"
#include "core/format/project_file.h"
#include "core/format/scenario_file.h"
#include "core/run/standard_scenarios.h"
#include "tests/app/open_project.h"
#include "tests/support/scenarios.h"

namespace lanesmith {

using namespace testing;

class ScenarioDeskTest : public QObject {
    Q_OBJECT
    Headless m_application;

    static constexpr int patience = 30'000;

    struct Desk {
        explicit Desk(Project project, const Selection& selection = {.scenario = "s"}) {
            document.load({.root = "unsaved", .project = std::move(project)});
            document.select(selection);
        }

        Document document;
        Preview preview{document};
        Notices notices;
        ScenarioDesk desk{document, preview, notices};
    };

    static Project fiveRoads(std::string_view keys = R"("pool": [{"tag": "t"}])") {
        const std::string roads =
            R"({"kind": "road"}, {"kind": "road"}, {"kind": "road"}, {"kind": "road"}, {"kind": "road"})";
        return projectOf(keys, {{"a", roads}, {"b", R"({"kind": "grass"}, )" + roads}});
    }

    /// The sentence and the phrase of the last phrase with this label.
    static std::pair<int, int> placeOf(const SentenceList& list, const QString& label) {
        for (int sentence = list.rowCount() - 1; sentence >= 0; --sentence) {
            const std::vector<Phrase>& phrases = list.sentences()[sentence].phrases;
            if (const auto found = std::ranges::find(phrases, label, &Phrase::label);
                found != phrases.end()) {
                return {sentence, static_cast<int>(found - phrases.begin())};
            }
        }
        qFatal("No phrase is labelled %s", qPrintable(label));
    }

    static QString enter(SentenceList& list, const QString& label, const QString& text) {
        const auto [sentence, phrase] = placeOf(list, label);
        return list.enter(sentence, phrase, text);
    }

    static void choose(SentenceList& list, const QString& label, const QString& option) {
        const auto [sentence, phrase] = placeOf(list, label);
        list.choose(sentence, phrase,
                    static_cast<int>(list.sentences()[sentence].phrases[phrase].options.indexOf(option)));
    }

    static QString wordsOf(const SentenceList& list, const QString& label) {
        QStringList words;
        for (const Phrase& phrase : list.sentences()[placeOf(list, label).first].phrases) {
            words << phrase.text;
        }
        return words.join(' ');
    }

    /// Changes any phrase to anything, or moves or removes any sentence.
    static void meddleWith(SentenceList& list, Dice dice) {
        const auto any = [&](int key, std::int64_t count) {
            return static_cast<int>(dice.with(key).within({0, std::max<std::int64_t>(count, 1) - 1}));
        };
        const QStringList texts{
            "", "0", "1", "-3", "2,5", "2 to 4", "9-1", "70", "1e99", "99999999999999999999", "<b>é"};
        const int sentence = any(0, list.rowCount());
        const int phrase = any(1, std::ssize(list.sentences()[sentence].phrases));
        const Phrase chosen = list.sentences()[sentence].phrases[phrase];
        if (chosen.enter) {
            list.enter(sentence, phrase, texts[any(2, texts.size())]);
        } else if (chosen.choose) {
            list.choose(sentence, phrase, any(2, chosen.options.size()));
        } else if (any(2, 8) == 0) {
            list.remove(sentence);
        } else {
            list.moveUp(sentence);
        }
    }

private slots:
    void theAbPatternCanBeWrittenInSentences() {
        Desk ui(fiveRoads());
        SentenceList& recipe = *ui.desk.recipe();
        choose(recipe, "Add rule", "A new rule");
        choose(recipe, "Pick", "the first");
        enter(recipe, "Count", "2");
        QCOMPARE(wordsOf(recipe, "Pick"), "Take the first 2 roads of the chunk");
        for (const auto& [field, pattern, value] : {std::array{"direction", "once for all", ""},
                                                    {"speed", "once for all", "6-3"},
                                                    {"cycle", "on each lane", "3"},
                                                    {"offset", "in steps", ""}}) {
            choose(recipe, "Add to rule", "Set a field");
            choose(recipe, "Field", field);
            choose(recipe, "Pattern", pattern);
            QCOMPARE(enter(recipe, "Value", value), "");
        }
        choose(recipe, "Unit", "intervals");
        QVERIFY(ui.document.scenario().rules == standardScenarios().at("cycles-ab").rules);
    }

    void textThatWillNotDoIsRefusedAndChangesNothing() {
        Desk ui(fiveRoads(R"("sequence": ["a"], "rules": [{"set": [{"field": "speed", "value": 2}]}])"));
        QCOMPARE(enter(*ui.desk.recipe(), "Value", "1 to 900"), "It must be from 0.05 to 200.");
        QCOMPARE(enter(*ui.desk.setup(), "Safe rows", "many"), "Type a number.");
        QVERIFY(!ui.document.isModified());
        QCOMPARE(enter(*ui.desk.recipe(), "Value", " 1,5..2.25 "), "");
        QCOMPARE(wordsOf(*ui.desk.recipe(), "Value"), "Set speed on each lane to 1.5 to 2.25 tiles/s");
    }

    void whateverIsDoneToTheSentencesReadsBackAndUndoes() {
        for (Seed seed = 0; seed < 5; ++seed) {
            Project project =
                fiveRoads(R"("pool": [{"tag": "t"}], "scatter": [{"scenery": "fern"}, {"table": "coins"}])");
            project.scenarios["s"].rules = standardScenarios().at("cycles-car-wall").rules;
            Desk ui(project, seed % 4 == 0 ? Selection{"b", {0, 1}} : Selection{.scenario = "s"});
            ui.desk.spawns()->setShown(true);
            for (int edit = 0; edit < 120; ++edit) {
                SentenceList* list = edit % 8 == 0 ? ui.desk.setup() : ui.desk.recipe();
                meddleWith(ui.document.hasChunk() ? *ui.desk.spawns()->sentences() : *list,
                           Dice(seed).with(edit));
                const Project& now = ui.document.project();
                QVERIFY(readScenario(writeScenario(now.scenarios.at("s")), "s").value ==
                        now.scenarios.at("s"));
                QVERIFY(readChunk(writeChunk(now.chunks.at("b")), "b").value == now.chunks.at("b"));
                QVERIFY(readProjectSettings(writeProjectSettings(now.settings), "p").value == now.settings);
            }
            QVERIFY(ui.document.project() != project);
            while (!ui.document.undoLabel().isEmpty()) {
                ui.document.undo();
            }
            QVERIFY(ui.document.project() == project);
        }
    }

    void aStageIsEditedInTheSameSentences() {
        Desk ui(fiveRoads());
        const Project before = ui.document.project();
        StageStrip& stages = *ui.desk.stages();
        SentenceList& recipe = *ui.desk.recipe();
        stages.add();
        QCOMPARE(stages.current(), 1);
        QCOMPARE(ui.preview.stream().chunks()[ui.desk.strip()->current()].source->stage, 1);
        enter(recipe, "Stage Name", "Ice");
        choose(recipe, "Add to pool", "b");
        choose(recipe, "Transition", "a");
        choose(recipe, "Last Stage", "leads back to the first");
        ui.desk.ramp()->startCurve();
        ui.desk.ramp()->moveKey(1, {70, 6});
        stages.resize(0, 12);
        stages.moveBy(-1);
        QVERIFY(ui.document.scenario() ==
                scenarioOf(R"("pool": [{"tag": "t"}], "loop_stages": true, "stages": [
            {"name": "Ice", "transition": "a", "pool": [{"chunk": "b"}],
             "curve": [{"row": 0, "difficulty": 1}, {"row": 30, "difficulty": 6}]}, {"rows": 12}])"));
        QCOMPARE(stages.currentTitle(), "Ice");
        stages.remove();
        QCOMPARE(stages.current(), -1);
        ui.document.undo();
        QCOMPARE(stages.currentTitle(), "Ice");
        while (!ui.document.undoLabel().isEmpty()) {
            ui.document.undo();
        }
        QVERIFY(ui.document.project() == before && stages.current() == -1);
    }

    void aCourseBecomesALevel() {
        Desk ui(projectOf(R"("sequence": ["a"])", {{"a", R"({"kind": "grass"})"}}));
        SentenceList& recipe = *ui.desk.recipe();
        choose(recipe, "Change", "Make it a level");
        QVERIFY(!enter(recipe, "Goals", "4, 9").isEmpty());
        QCOMPARE(enter(recipe, "Goals", "4 5"), "");
        QCOMPARE(enter(recipe, "Time Limit", "7,5"), "");
        choose(recipe, "Change", "Hop cooldown");
        enter(recipe, "Hop cooldown", "30");
        // Four hops from tick 1, the pause, and five: 361 ticks.
        const auto knowsBest = [&] {
            return std::ranges::any_of(recipe.sentences(), [](const Sentence& each) {
                return std::ranges::any_of(each.phrases,
                                           [](const Phrase& phrase) { return phrase.text.contains("1.20"); });
            });
        };
        QTRY_VERIFY_WITH_TIMEOUT(knowsBest(), patience);
        const auto [sentence, phrase] = placeOf(recipe, "Set par from it");
        recipe.choose(sentence, phrase, 0);
        QVERIFY((ui.document.scenario().level->par == std::vector{Tick(2400), Tick(1500), Tick(1200)}));
        enter(recipe, "Par Time", "");
        QVERIFY(ui.document.scenario() ==
                scenarioOf(R"("sequence": ["a"], "scroll_line": false, "overrides": {"hop_cooldown": 30},
            "level": {"order": 1, "goals": [4, 5], "lives": 3, "time_limit": 2250, "par": [1500, 1200]})"));
    }

    void noMeddlingWithStagesOrLevelsMakesAFileThatCannotBeRead() {
        for (Seed seed = 0; seed < 6; ++seed) {
            Desk ui(fiveRoads(seed % 2 == 0 ? R"("pool": [{"tag": "t"}], "stages": [{}, {}])"
                                            : R"("sequence": ["b"], "level": {})"));
            for (int edit = 0; edit < 150; ++edit) {
                ui.desk.stages()->setCurrent(edit / 10 % 3 - 1);
                meddleWith(*ui.desk.recipe(), Dice(seed).with(edit));
                QVERIFY(readScenario(writeScenario(ui.document.scenario()), "s").value ==
                        ui.document.scenario());
            }
        }
    }

    void aProblemShowsUnderItsRuleUntilItIsMended() {
        Desk ui(fiveRoads(R"("sequence": ["a"], "rules": [{"kind": "rail"}])"));
        SentenceList& recipe = *ui.desk.recipe();
        const auto problem = [&] {
            return recipe.data(recipe.index(placeOf(recipe, "Kind").first), recipe.roleNames().key("problem"))
                .toString();
        };
        QTRY_COMPARE_WITH_TIMEOUT(problem(),
                                  "The player would not see this rule at work in \"a\": the chunk has too "
                                  "few lanes to choose from.",
                                  patience);
        choose(recipe, "Kind", "roads");
        QTRY_COMPARE_WITH_TIMEOUT(problem(), "", patience);
        recipe.remove(placeOf(recipe, "Chunk").first);
        QTRY_COMPARE_WITH_TIMEOUT(
            ui.desk.problems(),
            "The player has nothing to cross: there is neither a sequence nor a pool of chunks.", patience);
    }

    void thePreviewIsTheRunThatThePackGives() {
        Desk ui(vettedSamples().project, {.scenario = "endless"});
        ui.preview.setSeed(77);
        QTRY_VERIFY_WITH_TIMEOUT(!ui.preview.vetting().isRunning(), patience);
        ui.desk.strip()->goTo(30);
        const int count = ui.desk.strip()->rowCount();
        QVERIFY(count > 30);
        QCOMPARE(ui.preview.stream().hash(),
                 streamOf(planRun(vettedSamples().project, "endless"), 77, count).hash());
        QVERIFY(ui.preview.stream().chunks()[30].rows.contains(qRound(ui.preview.framing().centreRow)));

        Scenario bare = ui.document.scenario();
        bare.scatter.clear();
        ui.document.editScenario("Clear", bare);
        QVERIFY2(!ui.preview.vetting().isRunning(), "Scatter has no bearing on the rolls");
        ui.desk.ramp()->setVariance(3);
        QVERIFY2(ui.preview.vetting().isRunning(), "The curve decides which chunks meet, and so the gates");
    }

    void aFrozenCopyIsAChunkOfItsOwn() {
        Desk ui(fiveRoads(
            R"("sequence": ["b", "a"], "rules": [{"pick": "random", "kind": "road", "make_police": true}])"));
        ui.desk.strip()->goTo(1);
        const Terrain run = ui.preview.terrain();
        ui.desk.strip()->freeze();
        QCOMPARE(ui.document.selection().chunk, "a-frozen");
        ui.preview.setSeed(5);
        for (Row row = 0; row < 5; ++row) {
            QCOMPARE(ui.preview.terrain()[row].kind, run[9 + row].kind);
            QVERIFY(ui.preview.terrain()[row].own.values == run[9 + row].own.values);
        }
        ui.document.undo();
        QVERIFY(ui.document.hasScenario() && !ui.document.isModified());
    }

    void theRampShowsThePoolAndWhereNoChunkFits() {
        Project project = fiveRoads();
        project.chunks["b"].statedDifficulty = 6;
        Desk ui(project);
        Ramp& ramp = *ui.desk.ramp();
        ramp.startCurve();
        QVERIFY(ui.document.scenario().curve == std::vector<CurveKey>({{0, 1}, {200, 6}}));
        QCOMPARE(ramp.stock()->rowCount(), 2);
        const auto gaps = [&] {
            QList<double> levels;
            for (int step = 0; step < ramp.steps()->rowCount(); ++step) {
                levels << (ramp.steps()->at(step).amiss ? QList{ramp.steps()->at(step).level}
                                                        : QList<double>());
            }
            return levels;
        };
        QCOMPARE(gaps(), QList<double>({3, 4}));
        ramp.setVariance(2);
        QCOMPARE(gaps(), QList<double>());
    }

    void theBotsFindWhatTheRulesMakeOfAChunk() {
        Desk ui(projectOf(
            R"("sequence": ["a"], "rules": [{"set": [{"field": "cycle", "value": 1}, {"field": "interval", "value": 9000}]}])",
            {{"a", R"({"kind": "road", "speed": 4})"}}));
        BotPlot& bots = *ui.desk.bots();
        QVERIFY(!bots.isBusy());
        bots.setShown(true);
        QTRY_COMPARE_WITH_TIMEOUT(bots.rowCount(), 1, patience);
        QVERIFY(bots.at(0).level < 3 && !bots.at(0).amiss);
        enter(*ui.desk.recipe(), "Value", "180");
        QTRY_COMPARE_WITH_TIMEOUT(bots.rowCount(), 1, patience);
        QVERIFY(bots.at(0).level > 7 && bots.at(0).amiss);
    }

    void theFirstScenarioKeepsTheStandardOnes() {
        Project project = fiveRoads();
        project.scenarios.clear();
        project.chunks["a"].tags = {"cycles-ab"};
        Desk ui(project);
        ScenarioLibrary& library = *ui.desk.library();
        QCOMPARE(library.standardCount(), 1);
        library.add();
        QCOMPARE(library.rowCount(), 2);
        QVERIFY(!library.rename("Cycles-AB").isEmpty() && !library.rename("../x").isEmpty());
        QCOMPARE(library.rename("mine"), "");
        QCOMPARE(library.currentId(), "mine");
        library.remove();
        QCOMPARE(library.currentId(), "cycles-ab");
    }

    void aToolPlacesOnTilesAndLogsAndRemovesAgain() {
        Project project = projectOf(R"("sequence": ["a"])", {{"a", R"({"kind": "grass", "blocked": [0]},
            {"kind": "river", "direction": "right", "speed": 1, "cycle": 1, "interval": 3000, "offset": 2100, "length": 3})"}});
        project.settings.itemTables.clear();
        Desk ui(project, {.chunk = "a"});
        SpawnTools& tools = *ui.desk.spawns();
        const auto lane = [&](int index) { return ui.document.chunk().lanes[index]; };
        tools.setShown(true);
        tools.setTool(SpawnTools::Tool::Point);
        enter(*tools.sentences(), "Chance to place", "12,5");
        tools.toggleAt(0, columnCentre(0));
        tools.toggleAt(1, columnCentre(7));
        QVERIFY2(!ui.document.isModified(), "A tree and open water take no point");

        // The log covers columns 2 to 4.
        tools.toggleAt(1, columnCentre(3));
        QVERIFY(lane(1).spawns == std::vector<SpawnPoint>({{1, "coins", 125}}));
        QCOMPARE(enter(*tools.sentences(), "Table name", "gold"), "");
        QCOMPARE(lane(1).spawns[0].table, "gold");
        tools.toggleAt(1, columnCentre(3));
        QVERIFY(lane(1).spawns.empty());

        tools.setTool(SpawnTools::Tool::Slot);
        tools.toggleAt(0, columnCentre(-3));
        QVERIFY(lane(0).props == std::vector<PropSlot>({{-3, 2}}));
        tools.toggleAt(0, columnCentre(-2));
        QVERIFY(lane(0).props.empty());
    }
};

LANESMITH_TEST(ScenarioDeskTest)

} // namespace lanesmith

#include "scenario_desk_test.moc"
