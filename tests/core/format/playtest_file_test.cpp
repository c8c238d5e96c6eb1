#include "core/format/playtest_file.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

#include <nlohmann/json.hpp>

namespace lanesmith::testing {

class PlaytestFileTest : public QObject {
    Q_OBJECT

    static std::string frozen(const QString& name) {
        return contentsOf(sourcePath("tests/fixtures/format-2/" + name)).toStdString();
    }

private slots:
    void theFrozenFileReadsAndIsWrittenAsItWas() {
        const std::string text = frozen("game.playtest.json");
        const Parsed<PlaytestFile> read = readPlaytest(text, "f");
        QVERIFY(read.diagnostics.empty());
        const TesterRun& run = read.value->exports.at(0).runs.at(0);
        QCOMPARE(run.tester, "script 1");
        QCOMPARE(run.note, "A note");
        QCOMPARE(run.rating, 4);
        QCOMPARE(run.id, "ruled");
        QVERIFY(nlohmann::json::parse(writePlaytest(*read.value)) == nlohmann::json::parse(text));
    }

    void aReplayIsOneExportWithOneRun() {
        const PlaytestFile read = readPlaytest(frozen("ruled.replay.json"), "f").value.value();
        QVERIFY(read.isReplay && read.exports.size() == 1 && read.exports[0].runs.size() == 1);
        QVERIFY(read.exports[0].pack.scenarios.contains(read.exports[0].runs[0].id));
    }

    void aRefusalNamesTheRun_data() {
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("cause");
        QTest::newRow("rating") << "/rating" << "6" << "from 1 to 5";
        QTest::newRow("id") << "/id" << R"("")" << "no other run";
        QTest::newRow("name") << "/tester" << '"' + QString(2000, 'x') + '"' << "at most 1024 bytes";
        QTest::newRow("scenario") << "/run/scenario" << R"("other")" << "pack holds";
        QTest::newRow("start") << "/run/start" << R"({"tick": 0, "row": 0, "scroll": "moving", "column": 40})"
                               << "column is 40";
    }

    void aRefusalNamesTheRun() {
        QFETCH(QString, key);
        QFETCH(QString, value);
        QFETCH(QString, cause);
        Json json = Json::parse(frozen("game.playtest.json"));
        json[Json::json_pointer("/exports/0/runs/1" + key.toStdString())] = Json::parse(value.toStdString());
        const Parsed<PlaytestFile> read = readPlaytest(json.dump(), "f");
        const QString text = QString::fromStdString(read.diagnostics.at(0).text());
        QVERIFY2(!read.value && text.startsWith("f: export 1: run 2: ") && text.contains(cause),
                 qPrintable(text));
    }

    void runsThatWouldTakeTooLongToCheckAreRefused() {
        PlaytestFile playtest = readPlaytest(frozen("game.playtest.json"), "f").value.value();
        std::vector<TesterRun>& runs = playtest.exports[0].runs;
        runs[0].attempt.outcome.tick = limits::maxReplayTicks;
        runs.resize(50, runs[0]);
        QVERIFY(
            readPlaytest(writePlaytest(playtest), "f").diagnostics.at(0).cause.starts_with("the runs last"));
    }

    void aBrowserMayNumberItsDownloads() {
        for (const char* name : {"a.playtest.json", "a.playtest (2).json", "b/a.playtest(1).JSON"}) {
            QVERIFY2(isNamedAsPlaytest(name), name);
        }
        QVERIFY(!isNamedAsPlaytest("a.playtest.replay.json") && !isNamedAsPlaytest("a.playtest.html"));
    }
};

LANESMITH_TEST(PlaytestFileTest)

} // namespace lanesmith::testing

#include "playtest_file_test.moc"
