#include "core/format/project_file.h"
#include "core/format/project_folder.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

namespace lanesmith::testing {

class ProjectFolderTest : public QObject {
    Q_OBJECT

    static constexpr const char* emptyChunk = R"({"format": 1, "lanes": []})";

private slots:
    void findsChunksAtAnyDepthAndLeavesOutBrokenOnes() {
        ScratchFolder folder;
        folder.write("project.json", R"({"format": 1, "name": "P"})");
        folder.write("a/b/日本.chunk.json", emptyChunk);
        folder.write("broken.chunk.json", "{");
        folder.write("one.chunk.json", emptyChunk);
        folder.write("z/one.chunk.json", emptyChunk);
        folder.write(".git/hidden.chunk.json", emptyChunk);

        const ProjectFolder loaded = loadProject(folder.stdPath()).value.value();
        QCOMPARE(loaded.project.chunks.size(), 2U);
        QCOMPARE(loaded.fileOfChunk("日本"), "a/b/日本.chunk.json");
        QCOMPARE(loaded.diagnostics.size(), 2U);
        QCOMPARE(loaded.diagnostics[0].file, "broken.chunk.json");
        QCOMPARE(loaded.diagnostics[1].text(),
                 "z/one.chunk.json: has the same id as one.chunk.json; rename one of them");
    }

    void saysWhyAFileIsLeftOut() {
        const ScratchFolder folder;
        folder.write("project.json", R"({"format": 1})");
        folder.write("A.Chunk.JSON", emptyChunk);
        folder.write("b\\c.chunk.json", emptyChunk);
        folder.write("wide.chunk.json", QByteArray("{\0}\0", 4));
        folder.write(".library/d.chunk.json", emptyChunk);
        std::filesystem::create_directory_symlink(".library", folder.stdPath("shared"));

        const ProjectFolder loaded = loadProject(folder.stdPath()).value.value();
        QStringList texts;
        for (const Diagnostic& diagnostic : loaded.diagnostics) {
            texts << QString::fromStdString(diagnostic.text());
        }
        QCOMPARE(
            texts,
            QStringList({"A.Chunk.JSON: is not read, since its ending is not in lower case",
                         "b\\c.chunk.json: has a backslash in its name, which a game could take for a path",
                         "shared: is a link to a folder, and nothing in it is read",
                         "wide.chunk.json: line 1, column 2: there is a zero byte here, as in UTF-16; save "
                         "the file as UTF-8"}));
    }

    void aLoneChunkTakesTheNearestRules() {
        ScratchFolder folder;
        folder.write("project.json", R"({"format": 1, "rules": {"hop_cooldown": 10}})");
        folder.write("inner/project.json", R"({"format": 1, "rules": {"hop_cooldown": 20}})");
        folder.write("inner/deep/a.chunk.json", emptyChunk);
        const auto loaded = loadLoneChunk(folder.stdPath("inner/deep/a.chunk.json"));
        QCOMPARE(loaded.value.value().project.settings.rules.hopCooldown, Tick(20));
    }

    void settingsAreWrittenBackAsStated() {
        const std::string text = R"({
  "format": 1,
  "name": "P",
  "rules": {
    "player_width": 0.6,
    "hop_cooldown": 30,
    "scroll_speeds": [
      {"lead": 0, "speed": 0.5, "note": "slow"},
      {"lead": 4.25, "speed": 2}
    ],
    "gravity": 9.81
  },
  "studio": "ours"
}
)";
        QCOMPARE(writeProjectSettings(readProjectSettings(text, "p").value.value()), text);
    }

    void aRuleOutOfRangeIsNamed() {
        QCOMPARE(readProjectSettings(R"({"format": 1, "rules": {"hop_cooldown": 0}})", "p")
                     .diagnostics.at(0)
                     .text(),
                 "p: rules: hop_cooldown is 0, and must be from 1 to 3000 (line 1, column 41)");
    }
};

LANESMITH_TEST(ProjectFolderTest)

} // namespace lanesmith::testing

#include "project_folder_test.moc"
