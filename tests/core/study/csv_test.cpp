#include "core/study/csv.h"
#include "tests/support/test.h"

namespace lanesmith::testing {

class CsvTest : public QObject {
    Q_OBJECT

private slots:
    void numbersStayNumbersAndTextsAreQuoted() {
        QCOMPARE(csvText({{"a, \"b\"\nc", -3, 0.125, {}}, {"é"}}),
                 "\xEF\xBB\xBF\"a, \"\"b\"\"\nc\",-3,0.125,\r\n\"é\"\r\n");
    }

    void noTextCanBeTakenForAFormula_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("written");
        for (const QString sign : {"=", "+", "-", "@"}) {
            QTest::addRow("%s", qPrintable(sign)) << sign + "A1" << "'" + sign + "A1";
        }
        QTest::newRow("after space") << " \t=A1" << " \t'=A1";
        QTest::newRow("after a semicolon") << "x;=A1" << "x;'=A1";
        QTest::newRow("on a new line") << "x\n+A1" << "x\n'+A1";
        QTest::newRow("within") << "1+1=2, a-b" << "1+1=2, a-b";
    }

    void noTextCanBeTakenForAFormula() {
        QFETCH(QString, text);
        QFETCH(QString, written);
        QCOMPARE(csvText({{text.toStdString()}}).substr(3), ("\"" + written + "\"\r\n").toStdString());
    }
};

LANESMITH_TEST(CsvTest)

} // namespace lanesmith::testing

#include "csv_test.moc"
