#include "core/proof/cover.h"
#include "tests/core/proof/credit_sweep.h"
#include "tests/core/proof/random_passage.h"
#include "tests/support/soak.h"
#include "tests/support/test.h"

namespace lanesmith::testing {

/// The proof serves just the entries that a sweep of every tick does.
class SweepTest : public QObject {
    Q_OBJECT

    struct Swept {
        TickSpan ticks;
        std::vector<Columns> served;

        /// The first tick from `from` on at which all those columns are served, or else at which one is not.
        [[nodiscard]] Tick next(bool isServed, Columns columns, Tick from) const {
            const std::uint64_t wanted = columns.bits;
            const Columns* const last = served.data() + served.size();
            const Columns* at = served.data() + (from - ticks.begin).count();
            while (at != last && ((at->bits & wanted) == wanted) != isServed) {
                ++at;
            }
            return ticks.end - Tick(last - at);
        }

        [[nodiscard]] std::optional<Entry> firstUnserved(Columns columns, Tick from) const {
            const Tick at = next(false, columns, from);
            if (at == ticks.end) {
                return std::nullopt;
            }
            return Entry{at, std::countr_zero((columns - served[(at - ticks.begin).count()]).bits)};
        }
    };

    /// Tries both ends of each stretch that is not served, and counts them. The first tick at which the two
    /// differ, if any.
    std::optional<Tick> differenceIn(const Swept& swept, const Passage& passage, Tick slack,
                                     Columns columns) {
        for (Tick from = swept.ticks.begin; from < swept.ticks.end;) {
            const std::optional<Entry> unserved = swept.firstUnserved(columns, from);
            if (firstUnserved(passage, {columns, {from, swept.ticks.end}}, slack) != unserved) {
                return from;
            }
            if (!unserved) {
                break;
            }
            from = swept.next(true, columns, unserved->tick);
            if (firstUnserved(passage, {columns, {from - oneTick, from}}, slack) !=
                swept.firstUnserved(columns, from - oneTick)) {
                return from - oneTick;
            }
            m_edges += from < swept.ticks.end ? 1 : 0;
        }
        return std::nullopt;
    }

    void compare(Seed count, std::optional<TickSpan> ticks) {
        const Rules rules;
        Seed passed = 0;
        m_edges = 0;
        for (Seed seed = 0; seed < count; ++seed) {
            const RandomPassage random(seed);
            Swept swept{ticks.value_or(random.ticks)};
            swept.served = sweepCredit(random.terrain, swept.ticks, random.slack);
            const Passage passage = passageToGoOn(random.terrain, rules, random.slack);
            const int column = random.entrance.nearestTo(static_cast<int>(seed % random.terrain.width()));
            for (const Columns columns : {random.entrance, Columns::only(column)}) {
                const std::optional<Tick> difference = differenceIn(swept, passage, random.slack, columns);
                QVERIFY2(
                    !difference,
                    qPrintable(
                        QString("seed %1, from tick %2").arg(seed).arg(difference.value_or(Tick()).count())));
            }
            passed += swept.firstUnserved(random.entrance, swept.ticks.begin) ? 0 : 1;
        }
        qInfo() << count << "chunks," << passed << "served throughout," << m_edges << "stretches unserved";
        QVERIFY(passed > count / 10 && m_edges > count / 8);
    }

    Seed m_edges = 0;

private slots:
    void theyAgreeToTheTick() { compare(cases(1000), std::nullopt); }
    void theyAgreeOverAWholeLoop() { compare(cases(30), TickSpan{Tick(0), worldLoop}); }
};

LANESMITH_TEST(SweepTest)

} // namespace lanesmith::testing

#include "sweep_test.moc"
