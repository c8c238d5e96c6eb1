#include "core/format/chunk_file.h"
#include "core/format/pack_file.h"
#include "core/format/project_file.h"
#include "core/format/replay_file.h"
#include "core/format/scenario_file.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

#include <QProcess>
#include <QRegularExpression>
#include <nlohmann/json.hpp>

#include <clocale>

namespace lanesmith::testing {

/// Every kind of file, as people save and type it. Each test runs once for each kind.
class AsPeopleWriteTest : public QObject {
    Q_OBJECT

    struct Resaved {
        QString text; ///< Empty if the file was refused.
        QString messages;
    };

    template <typename T>
    static Resaved resavedBy(const Parsed<T>& parsed, std::string (*write)(const T&)) {
        Resaved resaved{parsed.value ? QString::fromStdString(write(*parsed.value)) : QString()};
        for (const Diagnostic& diagnostic : parsed.diagnostics) {
            resaved.messages += QString::fromStdString(diagnostic.text()) + '\n';
        }
        return resaved;
    }

    static QString kindOfFile() {
        QFETCH_GLOBAL(QString, fixture);
        return fixture.section('/', -1).section('.', -2, -2);
    }

    static Resaved resaved(const QString& file) {
        const std::string text = file.toStdString();
        const QString kind = kindOfFile();
        if (kind == "chunk") {
            return resavedBy(readChunk(text, "f"), writeChunk);
        }
        if (kind == "project") {
            return resavedBy(readProjectSettings(text, "f"), writeProjectSettings);
        }
        if (kind == "scenario") {
            return resavedBy(readScenario(text, "f"), writeScenario);
        }
        return kind == "pack" ? resavedBy(readPack(text, "f"), writePack)
                              : resavedBy(readReplay(text, "f"), writeReplay);
    }

    static QString clean() {
        QFETCH_GLOBAL(QString, fixture);
        return QString::fromUtf8(contentsOf(sourcePath("tests/fixtures/format-1/" + fixture)));
    }

    static QString replaced(const QString& pattern, const QString& with) {
        return clean().replace(QRegularExpression(pattern), with);
    }

    static void compareWithClean(const QString& text) {
        QVERIFY(text != clean());
        const Resaved result = resaved(text);
        QCOMPARE(result.messages, "");
        QCOMPARE(result.text, resaved(clean()).text);
    }

    static void verifyRefusal(const QString& text, const QString& message) {
        const Resaved result = resaved(text);
        QVERIFY(result.text.isEmpty());
        QVERIFY2(result.messages.contains(QRegularExpression(message)), qPrintable(result.messages));
    }

    /// Gives each object of Lanesmith's own a key that it does not know.
    static void addStrangers(Json& value, int& count) {
        if (!value.is_structured()) {
            return;
        }
        for (const auto& item : value.items()) {
            if (item.key() != "properties") {
                addStrangers(item.value(), count);
            }
        }
        if (value.is_object()) {
            value["stranger"] = {{"deep", {++count, "日本", 0.2, nullptr}}};
        }
    }

    static bool isEdited() { return kindOfFile() != "pack" && kindOfFile() != "replay"; }

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("fixture");
        QTest::newRow("chunk") << "project/town.chunk.json";
        QTest::newRow("project") << "project/project.json";
        QTest::newRow("scenario") << "project/ruled.scenario.json";
        QTest::newRow("pack") << "game.pack.json";
        QTest::newRow("replay") << "ruled.replay.json";
    }

    void aMarkLineEndsAndCommentsChangeNothing() {
        compareWithClean(QChar(QChar::ByteOrderMark) + replaced("\n", "\r\n"));
        const QString commented = replaced("\n", " // \"é\", }\n/* , */\t");
        compareWithClean(commented);
        QVERIFY(hasComments(commented.toStdString()));
        QVERIFY(!hasComments("\xEF\xBB\xBF{\"site\": \"a//b /* c */\"}"));
    }

    void keywordsAndNumbersMayBeSpeltLoosely() {
        QString text = replaced(R"((\x22: -?\d+)([,}\n]))", R"(\1.0\2)");
        for (const QString word :
             {"road", "left", "auto", "random", "adjacent", "shared", "walk", "up", "coin", "checkpoint"}) {
            text.replace(QRegularExpression('"' + word + "\"(?!:)"), "\" " + word.toUpper() + "\\t\"");
        }
        compareWithClean(text);
    }

    void keysMayComeInAnyOrder() {
        const nlohmann::json sorted = nlohmann::json::parse(clean().toStdString());
        compareWithClean(QString::fromStdString(sorted.dump(1, '\t', true)));
    }

    void slipsAreNamedWithTheirLineAndColumn() {
        verifyRefusal(replaced(R"("format": 1)", R"("format": "1")"),
                      R"(without quotes \(line 2, column 13\))");
        verifyRefusal(replaced(R"((\d)\.(\d))", R"(\1,\2)"), R"(line \d+, column \d+: .* decimal comma)");
        verifyRefusal(replaced("\n}", ",\n}"), R"(line \d+, column 1: there is a trailing comma)");
        verifyRefusal(replaced(R"(^{\n)", "{\n<<<<<<< HEAD\n"), "line 2, column 1: a git conflict marker");
    }

    void aMisspeltKeyIsNamed() {
        const QString messages = resaved(replaced(R"("name":)", R"("nmae":)")).messages;
        QVERIFY2(messages.contains(R"(did you mean "name"?)"), qPrintable(messages));
    }

    void aNewerFormatIsRefused() {
        verifyRefusal(replaced(R"("format": 1)", R"("format": 3)"), "newer Lanesmith");
    }

    void limitsAreRefusedByName() {
        verifyRefusal(replaced("^{", R"({"a": )" + QString(100000, '[')), "nesting is deeper than the limit");
        if (isEdited()) {
            verifyRefusal(clean() + QString(4 * limits::mebibyte, ' '), "the size limit is 4 MiB");
        }
    }

    void unknownKeysSurviveAtAnyDepth() {
        if (!isEdited()) {
            return;
        }
        Json json = Json::parse(clean().toStdString());
        int count = 0;
        addStrangers(json, count);
        json["$schema"] = "chunk.schema.json";
        const Resaved result = resaved(QString::fromStdString(json.dump()));
        QCOMPARE(nlohmann::json::parse(result.text.toStdString()).dump(), nlohmann::json(json).dump());
        QCOMPARE(result.messages.count('\n'), count);
        QCOMPARE(resaved(result.text).text, result.text);
    }

    void aGermanLocaleReadsAndWritesTheSame() {
        static const ScratchFolder locales;
        static const int status =
            QProcess::execute("localedef", {"-i", "de_DE", "-f", "ISO-8859-1", locales.path("de")});
        if (status != 0) {
            QSKIP("localedef cannot make a German locale here");
        }
        const QString expected = resaved(clean()).text;
        qputenv("LOCPATH", locales.path().toLocal8Bit());
        std::setlocale(LC_NUMERIC, "de");
        const std::string half = std::to_string(0.5);
        const Resaved german = resaved(clean());
        std::setlocale(LC_NUMERIC, "C");
        QVERIFY(half.starts_with("0,5"));
        QCOMPARE(german.text, expected);
    }
};

LANESMITH_TEST(AsPeopleWriteTest)

} // namespace lanesmith::testing

#include "as_people_write_test.moc"
