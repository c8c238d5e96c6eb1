#include "core/analysis/check.h"
#include "core/analysis/scenario_checks.h"
#include "core/analysis/theme_checks.h"
#include "core/edit/project_edits.h"
#include "core/format/project_file.h"
#include "core/format/scenario_file.h"
#include "core/format/theme_file.h"
#include "core/run/simulation_hash.h"
#include "core/run/stream.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

namespace lanesmith::testing {

class ThemeFileTest : public QObject {
    Q_OBJECT

    static QString themed() { return sourcePath("tests/fixtures/format-2/themed"); }

    ProjectFolder m_folder;

private slots:
    void init() { m_folder = loadProject(themed().toStdString()).value.value(); }

    void theFixtureOpensAndIsSavedAsItWas() {
        const Project& project = m_folder.project;
        QVERIFY(m_folder.diagnostics.empty() && missingThemes(m_folder).empty());
        QCOMPARE(project.themes.size(), 2U);
        for (const auto& [id, theme] : project.themes) {
            QCOMPARE(writeTheme(theme), m_folder.themeFiles.at(id).text);
        }
        QCOMPARE(writeProjectSettings(project.settings), m_folder.settingsFile->text);
        QCOMPARE(writeScenario(project.scenarios.at("late")), m_folder.scenarioFiles.at("late").text);
    }

    void aScenarioHasItsOwnThemeOrElseTheProjects() {
        QCOMPARE(Stream(planRun(m_folder.project, "late"), 0).themeAt(3), "night");
        m_folder.project.scenarios.at("late").theme.clear();
        QCOMPARE(Stream(planRun(m_folder.project, "late"), 0).themeAt(3), "day");
    }

    void aThemeChangesNoHash() const {
        Project bare = m_folder.project;
        for (const char* id : {"day", "night"}) {
            bare = patched(bare, renameTheme(bare, id, {}));
        }
        QVERIFY(bare.themes.empty() && Stream(planRun(bare, "late"), 0).themeAt(0).empty());
        QCOMPARE(simulationHash(*planRun(bare, "late")), simulationHash(*planRun(m_folder.project, "late")));
    }

    void whatNamesAThemeFollowsItsRenaming() {
        m_folder.project = patched(m_folder.project, renameTheme(m_folder.project, "night", "dusk"));
        QCOMPARE(m_folder.project.scenarios.at("late").theme, "dusk");
        QVERIFY(missingThemes(m_folder).empty());
    }

    void aBrokenThemeIsReportedAndStopsNoRun() {
        const ScratchFolder scratch;
        scratch.copyFrom(themed());
        scratch.write("themes/night.theme.json", "{");
        const ProjectFolder folder = loadProject(scratch.stdPath()).value.value();
        QCOMPARE(fileProblems(folder).at(0).check, themeCheck);
        QCOMPARE(missingThemes(folder).at(0).text(),
                 R"(late.scenario.json: theme: the project has no theme "night")");
        QVERIFY(worstOf(diagnoseRun(folder, "late")) < Severity::Error);
    }

    void aThemeOfAFormatOneScenarioStaysInert() {
        Scenario scenario = readScenario(R"({"format": 1, "theme": "mine"})", "s").value.value();
        QVERIFY(scenario.theme.empty());
        scenario.fair = FairMode::Proven;
        QVERIFY(readScenario(writeScenario(scenario), "s").value.value().theme.empty());
    }

    void unknownKeysSurviveAtEveryDepth() {
        const Parsed<Theme> read = readTheme(
            R"({"format": 2, "mine": 1, "looks": {"a": {"mine": 2}}, "sounds": {"mine": 3, "hopp": "a.wav"}})",
            "t");
        QVERIFY(std::ranges::any_of(read.diagnostics, [](const Diagnostic& warning) {
            return warning.cause.ends_with(R"(did you mean "hop"?)");
        }));
        for (int number = 1; number <= 3; ++number) {
            QVERIFY(writeTheme(*read.value).find(R"("mine": )" + std::to_string(number)) !=
                    std::string::npos);
        }
    }

    void namesThePlaceAndCauseOfAMistake() {
        const Parsed<Theme> read = readTheme(R"({"format": 2, "looks": {"car": {"scale": 0}}})", "t");
        QCOMPARE(read.diagnostics.back().text(),
                 "t: looks: car: scale is 0, and must be from 0.05 to 20 (line 1, column 42)");
    }

    void pathsStayInsideTheProject() {
        const ScratchFolder scratch;
        scratch.write("outside.vox", "");
        scratch.write("game/art/a.vox", "");
        const std::filesystem::path root = scratch.stdPath("game");
        create_symlink(scratch.stdPath("outside.vox"), root / "art/link.vox");
        const auto fileAt = [&](const std::string& path) {
            return artFile(root, "themes/t.theme.json", path);
        };
        QVERIFY(fileAt("../art/a.vox") == root / "art/a.vox");
        QVERIFY(fileAt("missing.vox") == root / "themes/missing.vox");
        QVERIFY(!fileAt("../../outside.vox"));
        QVERIFY(!fileAt("../art/link.vox"));
        QVERIFY(!fileAt((root / "art/a.vox").string()));
    }
};

LANESMITH_TEST(ThemeFileTest)

} // namespace lanesmith::testing

#include "theme_file_test.moc"
