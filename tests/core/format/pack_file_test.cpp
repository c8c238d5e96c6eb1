#include "core/format/attempt_json.h"
#include "core/format/pack_file.h"
#include "tests/support/property.h"
#include "tests/support/test.h"

namespace lanesmith::testing {

class PackFileTest : public QObject {
    Q_OBJECT

private slots:
    void aPackReadsBackAsItsProject() {
        QVERIFY(holds([] {
            Project project{.settings = {.name = "P", .extras = {{"properties", "{\"id\":1}"}}}};
            project.settings.rules.hopCooldown = Tick(anyIn(1, 80));
            project.chunks = {{"a", anyChunk()}, {"ß", anyChunk()}};
            const std::string pack = writePack(project);
            const Parsed<Project> parsed = readPack(pack, "p");
            return parsed.value == project && parsed.diagnostics.empty() && writePack(*parsed.value) == pack;
        }));
    }

    void aChunkNestedToTheLimitFitsInAPack() {
        Project project;
        project.chunks["a"].extras = {{"properties", std::string(63, '[') + std::string(63, ']')}};
        QVERIFY(readPack(writePack(project), "p").value == project);
    }

    void aPackSpellsOutRulesAndDefaults() {
        const QByteArray pack = QByteArray::fromStdString(writePack({}));
        QVERIFY(pack.contains(R"("player_width": 0.6)"));
        QVERIFY(pack.contains(R"("speed": {"min": 1.5, "max": 4.25})"));
    }

    void otherDefaultsAreRefused() {
        const QByteArray pack = QByteArray::fromStdString(writePack({})).replace("13.75", "12");
        QVERIFY(
            readPack(pack.toStdString(), "p")
                .diagnostics.at(0)
                .text()
                .starts_with(
                    "p: defaults: rail: length is 12, and must be 13.75: a pack cannot change the defaults"));
    }

    void theHashFollowsTheContent() {
        Project project{.chunks = {{"a", {.name = "A"}}}};
        const std::uint64_t hash = contentHash(project);
        QVERIFY(QByteArray::fromStdString(writePack(project)).contains(hashText(hash).c_str()));
        project.settings.restatedRules = {"hop_cooldown"};
        QCOMPARE(contentHash(project), hash);
        project.chunks["a"].extras = {{"properties", "{}"}};
        QVERIFY(contentHash(project) != hash);
    }

    void anIdIsNeverAPath() {
        for (const char* id : {"../up", "a/b", "a\\b"}) {
            const Parsed<Project> parsed = readPack(writePack({.scenarios = {{id, {}}}}), "p");
            QVERIFY(!parsed.value);
            QVERIFY(QByteArray::fromStdString(parsed.diagnostics.back().cause).contains("not a path"));
        }
    }

    void tooManyValuesAreRefusedUnparsed() {
        QCOMPARE(readPack(std::string((1 << 25) + 1, '['), "p").diagnostics.back().cause,
                 "there are more than 33554432 values");
    }

    void anEndlessListIsRefusedAsItIsRead() {
        const QByteArray pack = R"({"format": 1, "chunks": [)" + QByteArray("0,").repeated(3'000'000);
        QCOMPARE(readPack(pack.toStdString(), "p").diagnostics.back().cause,
                 "a list has more than 2097152 entries");
    }
};

LANESMITH_TEST(PackFileTest)

} // namespace lanesmith::testing

#include "pack_file_test.moc"
