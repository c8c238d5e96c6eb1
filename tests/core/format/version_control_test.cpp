#include "core/edit/chunk_edits.h"
#include "core/edit/lane_edits.h"
#include "core/edit/pattern_edits.h"
#include "core/format/chunk_file.h"
#include "core/format/project_folder.h"
#include "core/format/text_file.h"
#include "core/format/versions.h"
#include "tests/support/files.h"
#include "tests/support/property.h"
#include "tests/support/test.h"

#include <QProcess>
#include <QStandardPaths>

namespace lanesmith::testing {

class VersionControlTest : public QObject {
    Q_OBJECT

    static QByteArray bytesOf(const Chunk& chunk) { return QByteArray::fromStdString(writeChunk(chunk)); }

    static bool git(const ScratchFolder& folder, const QString& arguments) {
        QProcess process;
        process.setWorkingDirectory(folder.path());
        process.startCommand("git -c user.name=test -c user.email=test -c commit.gpgsign=false " + arguments);
        return process.waitForFinished() && process.exitCode() == 0;
    }

    static bool commit(const ScratchFolder& folder) {
        return git(folder, "add -A") && git(folder, "commit -m work");
    }

private slots:
    void anEditOfALaneIsAOneLineDiff() {
        QVERIFY(holds([] {
            Chunk chunk = anyIn(0, 1) == 0 ? anyChunk() : anyLayeredChunk();
            const int index = anyIndex(chunk.lanes.size());
            if (formatOf(chunk) > 1) {
                // The format has a line of its own, which changes with the last lane that needs it.
                chunk.lanes.push_back(plainLane(LaneKind::Belt));
            }
            const QByteArrayList before = bytesOf(chunk).split('\n');
            Lane& lane = chunk.lanes[index];
            lane = withKind(lane, LaneKind::Road);
            lane.layer(0) = asPattern(lane, rollLane(lane, chunk.width(), 0).own);
            lane.spawns.push_back({.table = "coins"});

            QByteArrayList after = bytesOf(chunk).split('\n');
            const auto changed = std::ranges::mismatch(after, before);
            *changed.in1 = *changed.in2;
            return after == before;
        }));
    }

    void branchesThatAddChunksAndEditOneMerge() {
        if (QStandardPaths::findExecutable("git").isEmpty()) {
            QSKIP("There is no git here");
        }
        ScratchFolder folder;
        const Chunk start = starterChunk();
        const auto withTree = [](Chunk chunk, int index) {
            chunk.lanes[index] = painted(chunk.lanes[index], 2, Tile::Tree);
            return chunk;
        };
        folder.write("project.json", R"({"format": 1, "name": "P"})");
        folder.write("both.chunk.json", bytesOf(start));
        QVERIFY(git(folder, "init -b one") && commit(folder) && git(folder, "branch other"));

        folder.write("mine.chunk.json", bytesOf(start));
        folder.write("both.chunk.json", bytesOf(withTree(start, 0)));
        QVERIFY(commit(folder) && git(folder, "checkout other"));
        folder.write("yours.chunk.json", bytesOf(start));
        folder.write("both.chunk.json", bytesOf(withTree(start, 3)));
        QVERIFY(commit(folder) && git(folder, "merge --no-edit one"));

        const ProjectFolder merged = loadProject(folder.stdPath()).value.value();
        QVERIFY(merged.diagnostics.empty());
        QCOMPARE(merged.project.chunks.size(), 3U);
        QVERIFY(merged.project.chunks.at("both") == withTree(withTree(start, 0), 3));
    }

    void anyScriptWorksInPathsAndNames() {
        ScratchFolder folder;
        const Chunk chunk{.name = "Мост 🐸 جسر", .tags = {"橋"}};
        folder.write("Проект é/project.json", R"({"format": 1})");
        folder.write("Проект é/水/γέφυρα.chunk.json", bytesOf(chunk));
        QVERIFY(bytesOf(chunk).contains("Мост 🐸 جسر"));
        const auto loaded = loadProject(pathFromText(folder.path("Проект é").toStdString()));
        QVERIFY(loaded.value.value().project.chunks.at("γέφυρα") == chunk);
    }
};

LANESMITH_TEST(VersionControlTest)

} // namespace lanesmith::testing

#include "version_control_test.moc"
