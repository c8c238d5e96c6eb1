#include "core/analysis/check.h"
#include "core/analysis/property_checks.h"
#include "core/edit/following.h"
#include "core/edit/lane_edits.h"
#include "core/edit/property_edits.h"
#include "core/format/chunk_file.h"
#include "core/format/pack_file.h"
#include "core/format/project_file.h"
#include "core/format/property_json.h"
#include "core/format/snippets.h"
#include "core/model/holders.h"
#include "tests/support/chunks.h"
#include "tests/support/files.h"
#include "tests/support/property.h"
#include "tests/support/test.h"

namespace lanesmith::testing {

/// Declared properties, and props that are placed by name.
class PropertiesTest : public QObject {
    Q_OBJECT

    ProjectFolder m_folder;

    [[nodiscard]] Project after(const Patch& patch) const {
        return patched(m_folder.project, withFollowers(patch, m_folder.project));
    }

    [[nodiscard]] QStringList problems() const {
        QStringList texts;
        for (const Problem& problem : propertyProblems(m_folder)) {
            texts << QString::fromStdString(problem.text());
        }
        return texts;
    }

    static QString filesOf(const Project& project) {
        return QString::fromStdString(writeProjectSettings(project.settings) +
                                      writeChunk(project.chunks.at("quay")));
    }

private slots:
    void init() {
        m_folder = loadProject(sourcePath("tests/fixtures/format-2/typed").toStdString()).value.value();
    }

    void theFixtureIsSavedAndPackedAsItWas() {
        QVERIFY(m_folder.diagnostics.empty() && problems().isEmpty());
        QCOMPARE(filesOf(m_folder.project).toStdString(),
                 m_folder.settingsFile->text + m_folder.chunkFiles.at("quay").text);
        QCOMPARE(writePack(m_folder.project).c_str(),
                 contentsOf(sourcePath("tests/fixtures/format-2/typed.pack.json")).constData());
        QVERIFY(readPack(writePack(m_folder.project), "").value == m_folder.project);
    }

    void formatOneKeepsItsOwnKeysInert() {
        ProjectSettings settings =
            *readProjectSettings(
                 R"({"format": 1, "declared_properties": 5, "properties": {"speed": {"type": "flag"}}})", "")
                 .value;
        QVERIFY(settings.declarations.empty());
        QVERIFY(writeProjectSettings(settings).starts_with("{\n  \"format\": 1"));
        settings.declarations = {{"ice", PropertyType::Flag, {Holder::Lane}}};
        const ProjectSettings raised = *readProjectSettings(writeProjectSettings(settings), "").value;
        QVERIFY(raised.declarations == settings.declarations);
        QVERIFY(raised.extras == Extras({{"format_1_declared_properties", "5"},
                                         {"properties", R"({"speed":{"type":"flag"}})"}}));

        Chunk chunk = *readChunk(R"({"format": 1, "lanes": [{"kind": "road", "props": 1},
            {"kind": "grass", "props": [{"column": 0, "size": 1, "prop": "lamp"}]}]})",
                                 "")
                           .value;
        QVERIFY(chunk.lanes[0].props.empty() && !chunk.lanes[1].props[0].isNamed());
        chunk.lanes[1].props.push_back({.column = 3, .prop = "hay"});
        const Chunk reread = *readChunk(writeChunk(chunk), "").value;
        QVERIFY(reread.lanes[0].extras == Extras({{"format_1_props", "1"}}));
        QVERIFY(!reread.lanes[1].props[0].isNamed() && reread.lanes[1].props[1].prop == "hay");
    }

    void aDeclarationThatContradictsItselfIsRefused_data() {
        QTest::addColumn<QString>("cause");
        QTest::newRow(R"("type": "choice")") << "a choice needs at least one option";
        QTest::newRow(R"("type": "choice", "options": ["a", "a"])") << "two options are the same";
        QTest::newRow(R"("type": "choice", "options": ["a", "b"], "default": "c")")
            << R"(the default must be "a" or "b")";
        QTest::newRow(R"("type": "number", "min": 2, "max": 1)") << "nothing is a number from 2 to 1";
        QTest::newRow(R"("type": "number", "min": 0.2, "max": 0.8, "whole": true)")
            << "nothing is a whole number from 0.2 to 0.8";
        QTest::newRow(R"("type": "color", "default": "red")") << "the default must be a colour";
        QTest::newRow(R"("type": "flag", "default": [])") << "default is";
    }

    void aDeclarationThatContradictsItselfIsRefused() {
        QFETCH(QString, cause);
        const auto read =
            readProjectSettings(R"({"format": 2, "declared_properties": [{"name": "a", "on": [], )" +
                                    std::string(QTest::currentDataTag()) + "}]}",
                                "project.json");
        QVERIFY(!read.value);
        const QString said = QString::fromStdString(read.diagnostics.back().text());
        QVERIFY2(said.startsWith("project.json: declared property 1: " + cause), qPrintable(said));
    }

    void aWrongValueIsNamedAndKept() {
        Chunk& quay = m_folder.project.chunks.at("quay");
        stateProperty(quay.lanes[1].extras, "surface", "mud");
        stateProperty(quay.lanes[2].objects[1].extras, "damage", 1.5);
        stateProperty(quay.lanes[2].extras, "damage", "not declared for lanes");
        stateProperty(m_folder.project.settings.itemTables[0].items[0].extras, "heals", "3");
        m_folder.project.scenarios.at("course").extras = {{"properties", "[1]"}};
        QCOMPARE(
            problems(),
            QStringList(
                {R"(project.json: item table 1: item 1: the property "heals" is "3", and must be a number of at least 0.5)",
                 R"(quay.chunk.json: lane 1: the property "surface" is "mud", and must be "stone", "ice" or "sand")",
                 R"(quay.chunk.json: lane 2: object 1: the property "damage" is 1.5, and must be a whole number from 0 to 9)",
                 "course.scenario.json: properties must be an object in curly brackets, since the project "
                 "declares some for it"}));
        QVERIFY(readPack(writePack(m_folder.project), "").value == m_folder.project);

        const Problems all = checkProject(m_folder)->problems;
        QCOMPARE(std::ranges::count(all, propertyCheck, &Problem::check), 4);
        QVERIFY(!failsProof(propertyProblems(m_folder).back(), "course"));
    }

    void renamingChangesTheNameAndNothingElse() {
        const QString before = filesOf(m_folder.project);
        for (const Declaration& declaration : m_folder.project.settings.declarations) {
            const QString expected =
                QString(before).replace(QString::fromStdString('"' + declaration.name + '"'), "\"neu\"");
            QCOMPARE(filesOf(after(renameDeclaration(m_folder.project, declaration.name, "neu"))), expected);
        }
        QCOMPARE(filesOf(after(renameOption(m_folder.project, "surface", "ice", "glass"))),
                 QString(before).replace("\"ice\"", "\"glass\""));
    }

    void renamingLeavesTheSameKeyOnOtherHolders() {
        stateProperty(m_folder.project.chunks.at("quay").extras, "surface", "ice");
        const Project renamed = after(renameDeclaration(m_folder.project, "surface", "ground"));
        QVERIFY(statedProperty(renamed.chunks.at("quay").extras, "surface"));
        QCOMPARE(valuesNamed(renamed, renamed.settings.declarations[0], "ground"), 3);
    }

    void keysInUseSuggestTheirDeclarations() const {
        Project project = m_folder.project;
        project.settings.declarations.clear();
        const Declarations likely = likelyDeclarations(project);
        QVERIFY(findDeclaration(likely, "wind") == nullptr);
        QVERIFY(*findDeclaration(likely, "glow") ==
                Declaration({"glow", PropertyType::Colour, {Holder::Prop}}));
        QVERIFY(*findDeclaration(likely, "rare") ==
                Declaration({"rare", PropertyType::Flag, {Holder::Thing, Holder::Spawn}}));
        QVERIFY(withType(*findDeclaration(likely, "surface"), PropertyType::Choice, project).options ==
                std::vector<std::string>({"ice", "sand"}));
    }

    void whateverIsStatedAGameGetsEachPropertyAsDeclared() const {
        const Declarations& declarations = m_folder.project.settings.declarations;
        QVERIFY(holds([&] {
            constexpr std::array values{"0",    "-1", "2.5", "9",    "1e300",   "true",
                                        "null", "[]", "{}",  "\"\"", "\"ice\"", "\"#00ff00\""};
            const Declaration& declaration = declarations[anyIndex(declarations.size())];
            const Extras stated =
                *withProperties({}, "{\"mine\": 18446744073709551615, \"" + declaration.name +
                                        "\": " + values[anyIndex(values.size())] + '}')
                     .value;
            const Extras handed{
                {"properties", completedProperties(propertiesIn(stated), declaration.on[0], declarations)}};
            const StatedProperty own = *statedProperty(stated, declaration.name);
            const StatedProperty got = *statedProperty(handed, declaration.name);
            return got.suits(declaration) &&
                   got.value == (own.suits(declaration) ? own.value : declaration.byDefault()) &&
                   handed[0].json.starts_with("{\"mine\":18446744073709551615,");
        }));
    }

    void aNamedPropOutlastsAChangeOfKindAndIsMirrored() {
        const Lane road = withKind(m_folder.project.chunks.at("quay").lanes[1], LaneKind::Road);
        QVERIFY(road.props == std::vector<PropSlot>({{.column = 7, .prop = "lamp"}}));
        QCOMPARE(mirrored(road, 9).props[0].column, 1);
    }
};

LANESMITH_TEST(PropertiesTest)

} // namespace lanesmith::testing

#include "properties_test.moc"
