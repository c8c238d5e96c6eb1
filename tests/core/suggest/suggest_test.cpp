#include "core/analysis/check.h"
#include "core/analysis/parallel.h"
#include "core/format/chunk_file.h"
#include "core/suggest/ingredients.h"
#include "core/suggest/likeness.h"
#include "core/suggest/suggest.h"
#include "tests/support/chunks.h"
#include "tests/support/scenarios.h"
#include "tests/support/test.h"

namespace lanesmith::testing {

class SuggestTest : public QObject {
    Q_OBJECT

    static Project provenProject() {
        Project project = projectOf(
            R"("pool": [{"tag": "t"}], "fair": "proven", "fair_rolls": 2, "variance": 0,
            "curve": [{"row": 0, "difficulty": 1}, {"row": 90, "difficulty": 4}])",
            {{"meadow",
              R"({"kind": "grass", "blocked": [0, 8]}, {"kind": "road", "speed": 2, "interval": 700}, {"kind": "grass"})"}});
        return project;
    }

    static Chunk twoBands() {
        return chunkOf(
            R"({"kind": "grass"}, {"kind": "road", "speed": 3.1, "direction": "left"}, {"kind": "road", "speed": 2.7},
            {"kind": "grass"}, {"kind": "river", "speed": 1.5}, {"kind": "grass"})");
    }

private slots:
    void whatIsKeptPassesEveryCheckAndTheProof() {
        Project project = provenProject();
        const Brief brief = meantFor({.count = 10, .difficulties = difficultiesIn({1, 10})}, project, "s");
        std::vector<Suggestion> told;
        const Suggestions suggestions =
            suggest(project, brief, {}, [&](const Suggestion& one) { told.push_back(one); });
        QCOMPARE(told, suggestions.found);
        QCOMPARE(shortfallText(brief, suggestions), "");

        std::set<int> difficulties;
        std::set<std::set<std::string>> mixes;
        for (const auto& [id, chunk, score, worst, traits] : suggestions.found) {
            for (const auto& [other, kept] : project.chunks) {
                QVERIFY(id != other && !isNearCopy(chunk, kept, wholeLane / 3));
            }
            project = patched(project, keeping(project, brief, id, chunk));
            QCOMPARE(estimateDifficulty(chunk, {})->suggested, chunk.difficulty());
            QVERIFY(brief.lanes.contains(chunk.laneCount()));
            QCOMPARE(readChunk(writeChunk(chunk), "").value, chunk);
            difficulties.insert(chunk.difficulty());
            mixes.insert(ingredientsIn(chunk));
        }
        QCOMPARE(difficulties, brief.difficulties);
        QVERIFY(mixes.size() >= 5);

        const ProjectReport report = *checkProject({.project = project});
        QVERIFY(report.proofs.at("s").proven);
        for (const auto& [id, checked] : report.chunks) {
            for (const Problem& problem : id == "meadow" ? Problems() : checked.problems) {
                QVERIFY2(problem.check == holdForwardCheck && project.chunks.at(id).difficulty() == 1,
                         problem.cause.c_str());
            }
        }
    }

    void theSameBriefGivesTheSameOnOneThreadAndAnotherSeedDoesNot() {
        Brief brief{.count = 3, .difficulties = {3, 4, 5}};
        const std::vector<Suggestion> found = suggest({}, brief).found;
        QCOMPARE(found.size(), 3U);
        // Work that is started from within parallel work stays on its thread.
        std::array<std::vector<Suggestion>, 2> again;
        forEachInParallel(2, [&](std::size_t seed) {
            Brief own = brief;
            own.seed = seed;
            again.at(seed) = suggest({}, own).found;
        });
        QCOMPARE(again[0], found);
        QVERIFY(again[1].front().chunk.lanes != found.front().chunk.lanes);
    }

    void theyAreMadeOfWhatIsAskedForWithRoundSpeedsAndRestsAtBothEnds() {
        const Brief brief{.count = 4,
                          .difficulties = {3, 4, 5, 6},
                          .lanes = {7, 8},
                          .ingredients = {"river", "rail"},
                          .tags = {"wet"}};
        const std::vector<Suggestion> found = suggest({}, brief).found;
        QCOMPARE(found.size(), 4U);
        for (const Suggestion& suggestion : found) {
            const Chunk& chunk = suggestion.chunk;
            QVERIFY(std::ranges::includes(brief.ingredients, ingredientsIn(chunk)));
            QVERIFY(brief.lanes.contains(chunk.laneCount()));
            QCOMPARE(chunk.tags, brief.tags);
            QCOMPARE(ingredientOf(chunk.lanes.front()) + ingredientOf(chunk.lanes.back()), "");
            for (const Lane& lane : chunk.lanes) {
                QCOMPARE(lane.settings[Field::Speed].range.min % 50, 0);
            }
        }
    }

    void theyLeaveToAScenariosRulesWhatThoseSet() {
        Project project = projectOf(
            R"("pool": [{"tag": "t"}], "fair": "proven", "fair_rolls": 2, "rules": [{"kind": "road", "pick": "first", "count": 3,
            "set": [{"field": "direction", "pattern": "shared"}, {"field": "speed", "pattern": "shared", "value": 2.2}]}])",
            {});
        const Brief brief = meantFor({.count = 3, .difficulties = {3, 4, 5}}, project, "s");
        for (const Suggestion& suggestion : suggest(project, brief).found) {
            project.chunks[suggestion.id] = *readChunk(writeChunk(suggestion.chunk), "").value;
        }
        QCOMPARE(project.chunks.size(), 3U);
        const Problems problems = checkProject({.project = project})->problems;
        QVERIFY2(problems.empty(), problems.empty() ? "" : problems.front().cause.c_str());
    }

    void whatIsLockedStaysAsAndWhereItIs() {
        Brief brief = briefLike(twoBands());
        brief.count = 4;
        brief.difficulties = difficultiesIn({2, 7});
        brief.lockedLanes = {1};
        brief.lockedFields = {{2, Field::Speed}};
        const std::vector<Suggestion> found = suggest({}, brief).found;
        QCOMPARE(found.size(), 4U);
        for (const Suggestion& suggestion : found) {
            QCOMPARE(suggestion.chunk.lanes.at(1), twoBands().lanes[1]);
            QCOMPARE(suggestion.chunk.lanes.at(2).settings[Field::Speed], Setting::fixed(2700));
            QVERIFY(suggestion.chunk.lanes != twoBands().lanes);
        }
    }

    void anImpossibleBriefIsToldSoWithTheNearest() {
        const Brief beyond{.count = 2, .difficulties = difficultiesIn({40, 50})};
        const Suggestions none = suggest({}, beyond);
        QVERIFY(none.found.empty() && none.nearest);
        QCOMPARE(none.nearest->chunk.difficulty(), 10);
        QVERIFY(shortfallText(beyond, none).find("from 1 to 10. The nearest has difficulty 10") !=
                std::string::npos);

        const Brief tame{.count = 2, .difficulties = {9}, .lanes = {3, 3}, .ingredients = {"pond"}};
        QVERIFY(shortfallText(tame, suggest({}, tame))
                    .starts_with("No chunk was found for difficulty 9. The nearest has difficulty 1,"));

        Brief frozen = briefLike(twoBands());
        frozen.lanes = {6, 6};
        frozen.lockedLanes = laneRun(0, 6);
        QVERIFY(shortfallText(frozen, suggest({}, frozen)).ends_with("Try fewer locks."));
    }

    void stoppingEndsTheSearch() {
        std::stop_source stop;
        const Suggestions suggestions = suggest({}, {.count = 50, .difficulties = {4}}, stop.get_token(),
                                                [&](const Suggestion&) { stop.request_stop(); });
        QCOMPARE(suggestions.found.size(), 1U);
    }

    void theGapsAreWhatTheCurveAsksForAndThePoolLacks() {
        Project project = provenProject();
        const Brief brief = briefForGaps(project, "s");
        QCOMPARE(brief.difficulties, (std::set{2, 3, 4}));
        QCOMPARE(brief.tags, std::vector<std::string>{"t"});

        // A pool that names its chunks takes the new one in by name.
        project.scenarios["s"].pool = {{.chunk = "meadow"}};
        for (const int difficulty : {2, 3, 4}) {
            project =
                patched(project, keeping(project, briefForGaps(project, "s"), std::to_string(difficulty),
                                         {.statedDifficulty = difficulty, .lanes = {Lane()}}));
        }
        QCOMPARE(project.scenarios["s"].pool.size(), 4U);
        QVERIFY(briefForGaps(project, "s").difficulties.empty());
    }
};

LANESMITH_TEST(SuggestTest)

} // namespace lanesmith::testing

#include "suggest_test.moc"
