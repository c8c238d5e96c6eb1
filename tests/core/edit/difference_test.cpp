#include "core/edit/difference.h"
#include "tests/support/chunks.h"
#include "tests/support/property.h"
#include "tests/support/test.h"

namespace lanesmith::testing {

class DifferenceTest : public QObject {
    Q_OBJECT

    static Project anyProject() {
        Project project;
        project.settings.rules.minWindowMs = anyIn(1, 2);
        for (const char* id : {"a", "b", "c"}) {
            if (anyIn(0, 2) > 0) {
                project.chunks[id].statedDifficulty = anyIndex(2);
            }
            if (anyIn(0, 2) > 0) {
                project.scenarios[id].variance = anyIndex(2);
            }
        }
        return project;
    }

private slots:
    void aDifferenceTurnsOneProjectIntoTheOther() {
        QVERIFY(holds([] {
            Project project = anyProject();
            const Project wanted = anyProject();
            Patch patch = difference(project, wanted);
            swapInto(project, patch);
            return project == wanted && difference(project, wanted) == Patch();
        }));
    }

    void onlyWhatBothChangedDifferentlyConflicts() {
        const Project base{.chunks = {{"alike", {}}, {"both", {}}, {"ours", {}}, {"theirs", {}}}};
        Project ours = base;
        Project theirs = base;
        ours.chunks["alike"].name = theirs.chunks["alike"].name = "Alike";
        ours.chunks["both"].name = ours.chunks["ours"].name = ours.settings.name = "Ours";
        theirs.chunks.erase("both");
        theirs.chunks["theirs"].name = "Theirs";

        const Merge merged = merge(base, ours, theirs);
        QVERIFY(merged.clean == (Patch{.chunks = {{"theirs", Chunk{.name = "Theirs"}}}}));
        QVERIFY(merged.conflicts == (Patch{.chunks = {{"both", std::nullopt}}}));
    }
};

LANESMITH_TEST(DifferenceTest)

} // namespace lanesmith::testing

#include "difference_test.moc"
