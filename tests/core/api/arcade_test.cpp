#include "core/analysis/vetting.h"
#include "core/api/lanesmith.hpp"
#include "core/format/pack_file.h"
#include "core/format/project_folder.h"
#include "tests/core/api/playing.h"
#include "tests/support/allocations.h"
#include "tests/support/test.h"

namespace lanesmith::testing {

/// What a game sees of stages and levels, in frozen files. Never change those to pass a test.
class ArcadeTest : public QObject {
    Q_OBJECT

    ls::Pack m_pack{fixture("format-2/arcade.pack.json")};

private slots:
    void thePackIsWhatTheProjectExports() {
        const ProjectFolder folder =
            loadProject(sourcePath("tests/fixtures/format-2/arcade").toStdString()).value.value();
        QVERIFY(folder.diagnostics.empty());
        QCOMPARE(writePack(vetted(folder.project)), fixture("format-2/arcade.pack.json"));
    }

    void aLevelSaysWhatItAsks() {
        const ls_level level = m_pack.level(0).value();
        QCOMPARE(std::tuple(level.order, level.lives, level.goal_count), std::tuple(1, 2, 2));
        QVERIFY(level.time_limit == 900 && level.par_one_star == 3000 && level.par_three_stars == 600);
        QVERIFY(!m_pack.level(1) && !ls::Run(m_pack, "tour", 0).progress());
    }

    void aRowSaysItsStage() {
        const ls::Run run(m_pack, "tour", 3);
        QCOMPARE(run.stage(6).name, "Town");
        QCOMPARE(run.lane(7).chunk.id, "bank");
        QCOMPARE(run.stage(7).index, 1);
        QCOMPARE(run.stage(7).properties, R"({"music":"fast"})");
        QCOMPARE(std::abs(run.lane(10).velocity), 4.0);
        QCOMPARE(run.stage(15).index, 0);
    }

    void aRunOfItIsToldAsItHappensAndAllocatesNothing() {
        const ls::Replay replay(fixture("format-2/arcade.replay.json"));
        ls::Run run(replay);
        QStringList story;
        std::vector<ls_object> objects(64);
        while (run.state().player.ending == LS_PLAYING) {
            const std::int64_t before = allocationsSoFar();
            run.advance(1);
            run.collect(objects);
            const ls_progress progress = run.progress().value();
            QCOMPARE(allocationsSoFar(), before);
            const auto filled = std::ranges::count_if(
                objects, [](const ls_object& each) { return each.kind == LS_GOAL && each.value == 1; });
            QCOMPARE(filled, progress.goals);
            while (const std::optional<ls_event> event = run.nextEvent()) {
                if (event->kind == LS_EVENT_GOAL) {
                    story << QString("goal at %1").arg(event->pickup.x);
                } else if (event->kind == LS_EVENT_RESTART) {
                    story << QString("back on row %1 with %2").arg(event->row).arg(progress.time_left);
                } else if (event->kind == LS_EVENT_DEATH) {
                    story << QString(progress.death == LS_DROWNED ? "drowned, %1 left" : "%1?")
                                 .arg(progress.lives);
                }
            }
        }
        QCOMPARE(story.join("; "),
                 "goal at 4.5; back on row 0 with 900; drowned, 1 left; back on row 1 with 900; goal at 3.5");
        QCOMPARE(run.state().player.ending, LS_FINISHED);
        QCOMPARE(run.state().hash, replay.info().hash);
        QCOMPARE(run.progress()->stars, 2);
    }
};

LANESMITH_TEST(ArcadeTest)

} // namespace lanesmith::testing

#include "arcade_test.moc"
