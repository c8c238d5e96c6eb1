#include "core/analysis/sample.h"
#include "core/edit/chunk_edits.h"
#include "core/edit/following.h"
#include "core/format/chunk_file.h"
#include "core/format/project_file.h"
#include "core/review/figures.h"
#include "core/review/review_text.h"
#include "tests/support/chunks.h"
#include "tests/support/property.h"
#include "tests/support/scenarios.h"
#include "tests/support/test.h"

namespace lanesmith::testing {

class ComparisonTest : public QObject {
    Q_OBJECT

    static QStringList linesBetween(const Project& before, const Project& after) {
        QStringList lines;
        for (const PartDiff& diff : compare({.project = before}, {.project = after})) {
            for (const std::string& line : linesOf(diff, before, after)) {
                lines << QString::fromStdString(line);
            }
        }
        return lines;
    }

    static QStringList laneLines(std::string_view before, std::string_view after) {
        return linesBetween({.chunks = {{"a", chunkOf(before)}}}, {.chunks = {{"a", chunkOf(after)}}});
    }

    static Project withFerry(const std::string& speed) {
        Project project{
            .settings =
                *readProjectSettings(
                     R"({"format": 2, "lane_types": [{"id": "ferry", "lane": {"kind": "river", "speed": )" +
                         speed + "}}]}",
                     "")
                     .value};
        project.chunks["a"].lanes = {laneOfType("ferry", project.settings.catalogue)};
        return project;
    }

    static Chunk anyEditOf(Chunk chunk) {
        for (std::int64_t edits = anyIn(1, 5); edits > 0; --edits) {
            const int index = anyIndex(chunk.lanes.size() + 1);
            const std::int64_t edit = index == chunk.laneCount() ? 0 : anyIn(0, 3);
            if (edit == 0) {
                chunk = withLanesInserted(chunk, index, {anyLayeredLane(chunk.width())});
            } else if (edit == 1) {
                chunk = withoutLanes(chunk, {index});
            } else if (edit == 2) {
                chunk = withLanesMoved(chunk, {index}, anyIndex(chunk.lanes.size()));
            } else {
                const std::int64_t key = chunk.lanes[index].key;
                chunk.lanes[index] = anyLayeredLane(chunk.width());
                chunk.lanes[index].key = key;
            }
        }
        return chunk;
    }

private slots:
    void aChangedFieldIsSaidInWords() {
        QCOMPARE(laneLines(R"({"kind": "grass"}, {"kind": "road", "speed": 2})",
                           R"({"kind": "grass"}, {"kind": "road", "speed": 3.5})"),
                 QStringList{"lane 1: speed 2 to 3.5"});
        QCOMPARE(laneLines(R"({"kind": "road", "speed": {"min": 2, "max": 3}})",
                           R"({"kind": "road", "speed": 3, "direction": "left"})"),
                 QStringList{"lane 0: direction random to left, speed 2–3 to 3"});
        QCOMPARE(laneLines(R"({"kind": "grass", "blocked": [1]})", R"({"kind": "grass"})"),
                 QStringList{"lane 0: blocked [1] to none"});
        QCOMPARE(laneLines(R"({"kind": "road", "speed": 2})", R"({"kind": "rail"})"),
                 QStringList{"lane 0: kind road to rail"});
        QCOMPARE(laneLines(R"({"kind": "road", "note": "a"})", R"({"kind": "road", "note": "b\nc"})"),
                 QStringList{"lane 0: note a to \"b\\nc\""});
    }

    void lanesAreMatchedByKeyAndOnlyOneThatPassesOthersHasMoved() {
        const Project before{
            .chunks = {
                {"a",
                 chunkOf(R"({"kind": "grass"}, {"kind": "road"}, {"kind": "river"}, {"kind": "rail"})")}}};
        const auto linesAfter = [&](const Chunk& edited) {
            return linesBetween(before, {.chunks = {{"a", edited}}});
        };
        const Chunk& chunk = before.chunks.at("a");
        QCOMPARE(linesAfter(withLanesInserted(chunk, 1, {plainLane(LaneKind::Pond)})),
                 QStringList{"lane 1 added: pond"});
        QCOMPARE(linesAfter(withoutLanes(chunk, {1})), QStringList{"lane 1 removed: road"});
        QCOMPARE(linesAfter(withLanesMoved(chunk, {3}, 0)), QStringList{"lane 0: moved from 3"});
    }

    void sayingTheSameInAnotherWayIsNoChange() {
        const auto projectFrom = [](std::string_view text) {
            return Project{.chunks = {{"a", *readChunk(text, "").value}}};
        };
        QCOMPARE(
            linesBetween(
                projectFrom(R"({"format": 1, "tags": ["a", "b"], "mine": {"x": 1, "y": [{"p": 1, "q": 2}]},
                                  "lanes": [{"kind": "road", "speed": 2}, {"kind": "grass", "blocked": [1, 2]}]})"),
                projectFrom(
                    R"({"lanes": [{"speed": {"max": 2.0, "min": 2}, "offset": "random", "kind": "road", "key": 0},
                                  {"blocked": [2, 1], "kind": "grass"}], "mine": {"y": [{"q": 2, "p": 1.0}], "x": 1}, "width": 9, "difficulty": 1,
                                  "tags": ["b", "a"], "format": 2})")),
            QStringList());
    }

    void aLaneChangesWithItsTypeAndCanStillBeTakenBack() {
        const Project before = withFerry("1");
        Project after = withFerry("2");
        QCOMPARE(linesBetween(before, after),
                 (QStringList{"lane type ferry lane speed 1 to 2", "lane 0: speed 1 to 2"}));

        const Catalogue& catalogue = after.settings.catalogue;
        const Chunk back =
            withLaneTakenBack(after.chunks["a"], before.chunks.at("a"), {.was = 0, .now = 0}, catalogue);
        QCOMPARE(readChunk(writeChunk(back), "", catalogue).value->lanes[0].settings[Field::Speed],
                 Setting::fixed(1000));
    }

    void oneMoreEntryOfAListLeavesTheOthersAlone() {
        QCOMPARE(linesBetween(projectOf(R"("pool": [{"tag": "a"}, {"tag": "c"}])", {}),
                              projectOf(R"("pool": [{"tag": "b"}, {"tag": "a"}, {"tag": "c"}])", {})),
                 QStringList{"pool 1 added (tag b)"});
        QCOMPARE(linesBetween(projectOf(R"("pool": [{"tag": "a"}, {"tag": "c"}])", {}),
                              projectOf(R"("pool": [{"tag": "a"}, {"tag": "b"}, {"tag": "c"}])", {})),
                 QStringList{"pool 2 added (tag b)"});
    }

    void takingBackEachLaneInAnyOrderLeavesNoDifference() {
        QVERIFY(holds([] {
            const Chunk before = withLanesInserted({}, 0, anyLayeredChunk().lanes);
            Chunk chunk = anyEditOf(before);
            // Of two lanes that have passed each other, either may be the one to go back. So a lane can need
            // one step for its values, and another for its place.
            for (std::size_t left = 2 * lanesBetween(before, chunk).size(); left > 0; --left) {
                if (const std::vector<LaneDiff> diffs = lanesBetween(before, chunk); !diffs.empty()) {
                    const LaneDiff& diff = diffs[anyIndex(diffs.size())];
                    chunk = withLaneTakenBack(chunk, before, diff, {});
                    if (std::ranges::count(lanesBetween(before, chunk), diff.key, &LaneDiff::key) > 0) {
                        return false;
                    }
                }
            }
            return lanesBetween(before, chunk).empty() &&
                   std::ranges::equal(before.lanes, chunk.lanes, {}, &Lane::key, &Lane::key);
        }));
    }

    void ofTwoLanesWithOneKeyTheRightOneIsTakenBack() {
        const Chunk before = chunkOf(R"({"kind": "road", "key": 5}, {"kind": "road", "key": 5, "speed": 2})");
        const Chunk after = chunkOf(R"({"kind": "road", "key": 5}, {"kind": "road", "key": 5, "speed": 3})");
        QCOMPARE(withLaneTakenBack(after, before, lanesBetween(before, after).at(0), {}), before);
    }

    void aFileThatCannotBeReadHasNotGone() {
        const ProjectFolder before{.project = {.chunks = {{"a", {}}, {"b", {}}}}};
        const Comparison comparison = compare(
            before, {.diagnostics = {{Severity::Unreadable, "chunks/a.chunk.json", "", "is cut short"}}});
        QCOMPARE(gistOf(comparison, before.project, {}), "chunk \"b\" removed");
    }

    void theFiguresSayWhatAChangeDidToTheWindowAndTheProof() {
        const auto street = [](const std::string& interval) {
            return ProjectFolder{
                .project = projectOf(
                    R"("pool": [{"tag": "t"}], "fair": "proven")",
                    {{"a",
                      R"({"kind": "grass"}, {"kind": "road", "speed": 3, "direction": "left", "offset": 0, "cycle": 1, "gap": 1, "length": 1, "interval": )" +
                          interval + "}"}})};
        };
        const ProjectFolder before = street("600");
        const ProjectFolder after = street("200");
        const Comparison comparison = withFigures(compare(before, after), before, after);
        QCOMPARE(tallyText(comparison), "1 chunk changed and 1 scenario affected");
        const PartDiff& chunk = comparison.front();
        QCOMPARE(chunk.after.worst, sampleChunk(after.project.chunks.at("a"), {})->worst().rating);
        const std::string windows = "window " + std::to_string(chunk.before.worst->windowMs()) + " to " +
                                    std::to_string(chunk.after.worst->windowMs()) + " ms; ";
        QVERIFY2(figuresText(chunk).starts_with(windows) &&
                     figuresText(chunk).ends_with("; no longer proven"),
                 figuresText(chunk).c_str());
        QCOMPARE(figuresText(comparison.back()), "no longer proven");
    }
};

LANESMITH_TEST(ComparisonTest)

} // namespace lanesmith::testing

#include "comparison_test.moc"
