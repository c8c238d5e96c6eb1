#include "core/format/chunk_file.h"
#include "tests/support/test.h"

namespace lanesmith::testing {

class SyntaxSlipTest : public QObject {
    Q_OBJECT

private slots:
    void eachSlipHasItsOwnCause_data() {
        QTest::addColumn<int>("column");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* value, int column, const char* cause) {
            QTest::newRow(value) << column << cause;
        };
        row("02", 7, "leading zero");
        row("[1,05]", 10, "leading zero");
        row("1, b: 2", 10, "a key goes in double quotes");
        row("road", 7, "text goes in double quotes");
        row("True", 7, "lower case");
        row("-Infinity", 7, "no such value");
        row("+1", 7, "plus sign");
        row("1.", 7, "digit on each side");
        row("0x10", 7, "hexadecimal");
        row("3s", 7, "without a unit");
        row("1/2", 7, "without a unit");
        row("3 s", 9, "the value has ended");
        row("1-3", 7, "a range");
        row(R"(1, "b" = 2)", 14, "a colon belongs");
        row(R"(1; "b": 2)", 8, "plain comma");
        row(R"(1,, "b": 2)", 9, "one too many");
        row(" ", 8, "a value is missing");
        row("1 # note", 9, "starts with //");
        row("1 /* note", 17, "never closed");
        row("\"road, \"b\": 1", 15, "a quote is missing");
        row("\"road\n", 12, "no closing quote");
        row("\"C:\\art\"", 11, "backslash");
        row("[1", 9, "a ] is missing");
        row("[{\"b\": 1]", 15, "a } is missing");
        row(R"(["b": 1])", 11, "cannot hold a key");
        row("1}", 9, "after the last bracket");
        row("\u00A01", 7, "invisible");
        row("−1", 7, "minus sign");
        row("<b>", 7, "this is not JSON");
        row("\"unexpected string; expected end of input\t\"", 48, "a tab");
    }

    void eachSlipHasItsOwnCause() {
        QFETCH(int, column);
        QFETCH(QString, cause);
        const Diagnostic said =
            readChunk(std::string("{\"a\": ") + QTest::currentDataTag() + '}', "f").diagnostics.at(0);
        QVERIFY2(QString::fromStdString(said.cause).contains(cause), said.cause.c_str());
        QCOMPARE(said.place, "line 1, column " + std::to_string(column));
    }
};

LANESMITH_TEST(SyntaxSlipTest)

} // namespace lanesmith::testing

#include "syntax_slip_test.moc"
