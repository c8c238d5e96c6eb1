#include "core/model/decimal.h"
#include "tests/support/property.h"
#include "tests/support/test.h"

namespace lanesmith::testing {

class DecimalTest : public QObject {
    Q_OBJECT

private slots:
    void roundsHalvesAwayFromZeroAsTyped() {
        QCOMPARE(toThousandths(1.0005), 1001);
        QCOMPARE(toThousandths(-1.0005), -1001);
        QCOMPARE(toThousandths(1.00049999), 1000);
        QVERIFY(holds([] {
            const std::int64_t below = anyIn(0, 256'000);
            const QByteArray half = QByteArray::number(qint64{below * 10 + 5}) + "e-4";
            return toThousandths(half.toDouble()) == below + 1;
        }));
    }

    void writesTheShortestText() {
        QCOMPARE(thousandthsText(50), "0.05");
        QCOMPARE(thousandthsText(200'000), "200");
        QCOMPARE(thousandthsText(-1500), "-1.5");
    }

    void textReadsBackTheSame() {
        QVERIFY(holds([] {
            const std::int64_t value = anyIn(-300'000, 300'000);
            return toThousandths(QByteArray::fromStdString(thousandthsText(value)).toDouble()) == value;
        }));
    }
};

LANESMITH_TEST(DecimalTest)

} // namespace lanesmith::testing

#include "decimal_test.moc"
