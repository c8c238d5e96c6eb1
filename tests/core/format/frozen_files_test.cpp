#include "core/format/chunk_file.h"
#include "core/format/pack_file.h"
#include "core/format/project_file.h"
#include "core/format/project_folder.h"
#include "core/format/scenario_file.h"
#include "core/run/replay.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

namespace lanesmith::testing {

/// tests/fixtures stands for the files that users already have. Never change it to pass a test.
class FrozenFilesTest : public QObject {
    Q_OBJECT

    static QString fixture(const QString& name) {
        QFETCH_GLOBAL(QString, format);
        return sourcePath("tests/fixtures/" + format + '/' + name);
    }

    ProjectFolder m_folder;

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("format");
        QTest::addColumn<QString>("killers");
        QTest::newRow("1") << "format-1" << "";
        QTest::newRow("2") << "format-2" << "eel";
    }

    void init() { m_folder = loadProject(fixture("project").toStdString()).value.value(); }

    void theProjectOpensAndIsSavedAsItWas() {
        const Project& project = m_folder.project;
        QVERIFY(m_folder.diagnostics.empty() && project.chunks.size() == 3 && project.scenarios.size() == 3);
        for (const auto& [id, chunk] : project.chunks) {
            QVERIFY(errorsIn(chunk, project.settings.rules, id).empty());
        }
        QCOMPARE(writeProjectSettings(project.settings), m_folder.settingsFile->text);
        for (const auto& [id, chunk] : project.chunks) {
            QCOMPARE(writeChunk(chunk), m_folder.chunkFiles.at(id).text);
        }
        for (const auto& [id, scenario] : project.scenarios) {
            QCOMPARE(writeScenario(scenario), m_folder.scenarioFiles.at(id).text);
        }
    }

    void thePackHoldsTheProject() const {
        const std::string text = contentsOf(fixture("game.pack.json")).toStdString();
        Parsed<Project> pack = readPack(text, "pack");
        QVERIFY(pack.diagnostics.empty());
        QCOMPARE(writePack(*pack.value), text);
        pack.value->fairRolls.clear();
        QVERIFY(pack.value == m_folder.project);
    }

    void theReplaysEndAsTheyDid() {
        QFETCH_GLOBAL(QString, killers);
        std::string named;
        for (const char* name : {"ruled.replay.json", "course.replay.json"}) {
            const Parsed<Replay> replay = loadReplay(fixture(name).toStdString());
            QVERIFY(replay.diagnostics.empty() && replay.value->attempt.outcome.score >= 18);
            const Outcome outcome = outcomeOf(*replay.value);
            QVERIFY(outcome == replay.value->attempt.outcome);
            QCOMPARE(outcome.killer, replay.value->attempt.outcome.killer);
            named += outcome.killer;
        }
        QCOMPARE(named.c_str(), killers);
    }
};

LANESMITH_TEST(FrozenFilesTest)

} // namespace lanesmith::testing

#include "frozen_files_test.moc"
