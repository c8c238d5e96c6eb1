#include "core/format/attempt_json.h"
#include "core/format/pack_file.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

#include <QJsonDocument>

namespace lanesmith::testing {

class ExportTest : public QObject {
    Q_OBJECT

    /// The scenario "open" has a road, and "shut" a row of trees that nobody can pass.
    struct TwoScenarios : ScratchFolder {
        TwoScenarios() {
            write("project.json", R"({"format": 1, "name": "P"})");
            write("road.chunk.json", R"({"format": 1, "lanes": [{"kind": "road"}], "properties": {"a": 1}})");
            write("wall.chunk.json",
                  R"({"format": 1, "width": 3, "lanes": [{"kind": "grass", "blocked": [0, 1, 2]}]})");
            write("open.scenario.json", R"({"format": 1, "fair": true, "pool": [{"chunk": "road"}]})");
            write("shut.scenario.json", R"({"format": 1, "sequence": ["wall"]})");
        }

        [[nodiscard]] Finished exportWith(const QStringList& options) const {
            return runLanesmith(QStringList{"export", path(), "-o", path("p.pack.json")} + options);
        }

        [[nodiscard]] Project pack() const {
            return readPack(read("p.pack.json").toStdString(), "p").value.value();
        }
    };

private slots:
    void aChunkThatCannotBeCrossedStopsItUnlessForced() {
        const TwoScenarios folder;
        const Finished stopped = folder.exportWith({});
        QCOMPARE(stopped.status, 1);
        QVERIFY(stopped.err.contains("wall.chunk.json") && stopped.err.contains("--force"));
        QVERIFY(folder.read("p.pack.json").isEmpty());

        const Finished forced = folder.exportWith({"--force"});
        QCOMPARE(forced.status, 0);
        QVERIFY(forced.err.contains("wall.chunk.json"));
        QCOMPARE(folder.pack().chunks.size(), 2U);
    }

    void aFileThatCannotBeReadStopsItAllTheSame() {
        TwoScenarios folder;
        folder.write("merged.chunk.json", "<<<<<<< HEAD");
        QCOMPARE(folder.exportWith({"--force"}).status, 2);
        QVERIFY(folder.read("p.pack.json").isEmpty());
    }

    void soDoesAFileBeyondALimit() {
        const TwoScenarios folder;
        folder.write("wide.chunk.json", R"({"format": 1, "width": 100, "lanes": []})");
        QVERIFY(!folder.exportWith({}).err.contains("--force"));
        QCOMPARE(folder.exportWith({"--force"}).status, 1);
        QVERIFY(folder.read("p.pack.json").isEmpty());
    }

    void chosenScenariosTakeOnlyTheirChunks() {
        const TwoScenarios folder;
        const Finished done = folder.exportWith({"--scenario", "open", "--json"});
        QCOMPARE(done.status, 0);
        const Project pack = folder.pack();
        QVERIFY(pack.chunks.size() == 1 && pack.scenarios.size() == 1 && pack.fairRolls.contains("open"));
        QCOMPARE(pack.chunks.at("road").extras.at(0).json, R"({"a":1})");
        QCOMPARE(QJsonDocument::fromJson(done.out)["content_hash"].toString().toStdString(),
                 hashText(contentHash(pack)));

        QCOMPARE(folder.exportWith({"--scenario", "open,shut"}).status, 1);
        QVERIFY(folder.exportWith({"--scenario", "opne"}).err.contains(R"(there is no scenario "opne")"));
    }

    void theSameProjectGivesTheSameBytes() {
        const TwoScenarios tidy;
        TwoScenarios untidy;
        QFile::remove(untidy.path("road.chunk.json"));
        untidy.write("à part/road.chunk.json",
                     "// mine\r\n{\"properties\":{\"a\":1},\"lanes\":[{\"kind\":\"Road\"}],\"format\":1.0}");
        QCOMPARE(tidy.exportWith({"--force"}).status, 0);
        QCOMPARE(untidy.exportWith({"--force"}).status, 0);
        QCOMPARE(untidy.read("p.pack.json"), tidy.read("p.pack.json"));
    }

    /// The real player is tried in tests/ship/page.sh.
    void aPageIsThePlayerWithTheGameInIt() {
        const TwoScenarios folder;
        folder.write("project.json", R"({"format": 1, "name": "</script>"})");
        const auto exportTo = [&](const QString& file, const QStringList& options) {
            return runLanesmith(QStringList{"export", folder.path(), "--web", "-o", folder.path(file)} +
                                options);
        };
        qputenv("LANESMITH_PLAYER", folder.path("player.html").toUtf8());
        const Finished missing = exportTo("p.html", {"--scenario", "open"});
        QVERIFY(missing.status == 2 && missing.err.contains("scripts/setup --web"));

        folder.write("player.html", "before<!--lanesmith-game 1-->after");
        QCOMPARE(exportTo("p.html", {}).status, 1);
        QVERIFY(exportTo("road.chunk.json", {"--scenario", "open"}).err.contains("NAME.html"));
        QVERIFY(folder.read("p.html").isEmpty());
        QCOMPARE(exportTo("p.html", {"--scenario", "open", "--no-rewind"}).status, 0);
        qunsetenv("LANESMITH_PLAYER");

        const QByteArray page = folder.read("p.html");
        QVERIFY(page.startsWith("before<script") && page.endsWith("</script>after") && page.count('<') == 2);
        const QJsonDocument game =
            QJsonDocument::fromJson(page.first(page.lastIndexOf('<')).sliced(page.indexOf('{')));
        QVERIFY(game["rewind"] == false && game["advice"] == true);
        const QByteArray pack =
            qUncompress(QByteArray(4, 0) + QByteArray::fromBase64(game["pack"].toString().toLatin1()));
        QCOMPARE(readPack(pack.toStdString(), "p").value.value().settings.name, "</script>");
    }
};

LANESMITH_TEST(ExportTest)

} // namespace lanesmith::testing

#include "export_test.moc"
