#include "app/editor/value_text.h"
#include "tests/support/test.h"

namespace lanesmith {

class ValueTextTest : public QObject {
    Q_OBJECT

private slots:
    void readsWhatPeopleType_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("unit");
        QTest::addColumn<qint64>("value");
        const auto row = [](const char* text, Unit unit, qint64 value) {
            QTest::newRow(text) << text << static_cast<int>(unit) << value;
        };
        row("2.5", Unit::TilesPerSecond, 2500);
        row("2,5", Unit::TilesPerSecond, 2500);
        row(" 3 tiles/s ", Unit::TilesPerSecond, 3000);
        row(".2", Unit::Tiles, 200);
        row("576", Unit::Ticks, 576);
        row("576 ticks", Unit::Ticks, 576);
        row("1,5 s", Unit::Ticks, 450);
        row("200ms", Unit::Ticks, 60);
        row("4.0", Unit::Count, 4);
    }

    void readsWhatPeopleType() {
        QFETCH(QString, text);
        QFETCH(int, unit);
        QFETCH(qint64, value);
        QCOMPARE(readTyped(text, static_cast<Unit>(unit), {0, 10'000}).value.value_or(-1), value);
    }

    void aChangeStartsFromTheCurrentValue() {
        const auto after = [](const char* text, Unit unit, std::int64_t current) {
            return readTyped(text, unit, {-10'000, 10'000}, current).value.value_or(-9999);
        };
        for (const char* text :
             {"*1.2", "* 1,2", "*=1.2", "x1.2", "×1.2", "+20%", "+=0.5", "+0.5", "+ .5 tiles/s"}) {
            QCOMPARE(after(text, Unit::TilesPerSecond, 2500), 3000);
        }
        QCOMPARE(after("/2", Unit::Ticks, 451), 226);
        QCOMPARE(after("-=1 s", Unit::Ticks, 450), 150);
        QCOMPARE(after("-10%", Unit::Ticks, 450), 405);
        QCOMPARE(after("-1", Unit::Count, 5), -1);
        QCOMPARE(after("7", Unit::Count, 5), 7);
        for (const char* text : {"/0", "*", "*2 s", "+0.5", "10%", "*99999999999999999999"}) {
            QCOMPARE(after(text, Unit::Ticks, 450), -9999);
        }
        QCOMPARE(readTyped("*4", Unit::Count, {0, 9}, 3).refusal, "That makes 12. It must be from 0 to 9.");
        QVERIFY(!readTyped("*2", Unit::Count, {0, 9}).value);
    }

    void saysWhyNot() {
        const auto refusalOf = [](const char* text, Unit unit) {
            return readTyped(text, unit, {50, 9000}).refusal;
        };
        QCOMPARE(refusalOf("fast", Unit::TilesPerSecond), "Type a number.");
        QCOMPARE(refusalOf("", Unit::TilesPerSecond), "Type a number.");
        QCOMPARE(refusalOf("0", Unit::TilesPerSecond), "It must be from 0.05 to 9.");
        QCOMPARE(refusalOf("99999999999999999999999", Unit::Count), "It must be from 50 to 9000.");
        QCOMPARE(refusalOf("60.5", Unit::Ticks), "Ticks are whole numbers. For seconds, add an s.");
    }
};

LANESMITH_TEST(ValueTextTest)

} // namespace lanesmith

#include "value_text_test.moc"
