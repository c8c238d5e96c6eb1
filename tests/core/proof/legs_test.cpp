#include "core/proof/cover.h"
#include "core/world/crossing.h"
#include "tests/core/proof/jitter.h"
#include "tests/core/proof/random_passage.h"
#include "tests/support/chunks.h"
#include "tests/support/soak.h"
#include "tests/support/test.h"

namespace lanesmith::testing {

/// No entry is claimed that cannot be crossed. Only the simulation judges.
class LegsTest : public QObject {
    Q_OBJECT

    /// The part of the promise that the route breaks; empty if none.
    static QByteArray breachOf(const RandomPassage& random, const Entry& entry, Distance extraLead,
                               const Route& route) {
        const Rules& rules = random.rules;
        const Terrain& terrain = random.terrain;
        Player player =
            startPlayer({entry.tick, 0, entry.column, ScrollLine::State::Moving}, terrain.width(), rules);
        player.line.position -= extraLead;
        Track track;
        player = playRoute(player, terrain, rules, route, &track);
        while (!player.death && !player.mayHopNextTick()) {
            step(player, terrain, rules, std::nullopt);
        }
        if (player.death || track.size() != route.size() + 1) {
            return player.death ? "died" : "refused";
        }
        if (player.row != terrain.rows().end - 1 || !random.gate.contains(columnAt(player.x))) {
            return "off the gate";
        }
        const bool moves = rules.scrollGears.size() > 1 || rules.scrollGears[0].speed > Speed(0);
        if (player.nextHop - entry.tick > (moves ? Tick(1200) * player.row : Tick(180'000))) {
            return "too slow";
        }
        const Distance owed = moves ? rules.scrollStart : std::min(rules.scrollStart, rules.scrollMaxLead);
        return player.line.leadOf(player.row) < owed ? "too little lead" : "";
    }

    QByteArray breachOf(const RandomPassage& random, const Passage& passage, const Leg& leg, int column) {
        const TickSpan span = leg.entriesIn(column, random.rules);
        if (span.empty()) {
            return "";
        }
        const Dice dice = Dice(span.begin.count()).with(column);
        const Tick between(dice.within({span.begin.count(), span.end.count() - 1}));
        for (const Tick at : {span.begin, between, span.end - oneTick}) {
            const Route route = routeBy(leg, passage, at, column);
            for (const Jitter jitter : allJitters) {
                const Distance extraLead(at == between ? dice.with(jitter).within({0, 2'000'000}) : 0);
                const QByteArray breach =
                    breachOf(random, {at, column}, extraLead,
                             jittered(route, jitter, random.slack, at, random.rules.hopCooldown, ++m_plays));
                if (!breach.isEmpty()) {
                    return breach + " from tick " + QByteArray::number(qint64{at.count()});
                }
            }
        }
        return "";
    }

    /// The first tick from `from` on at which no leg serves the column.
    static Tick coveredUntil(const std::vector<Leg>& legs, int column, Tick from, const Rules& rules) {
        for (const Leg& leg : legs) {
            const TickSpan span = leg.entriesIn(column, rules);
            from = span.contains(from) ? span.end : from;
        }
        return from;
    }

    /// One from `from` on that is served in all columns, when the tick before is not. There, nothing is to
    /// spare.
    static Tick nextServed(const Passage& passage, const RandomPassage& random, Tick from) {
        for (const Tick stride : {Tick(512), Tick(64), Tick(8), oneTick}) {
            const auto fails = [&](Tick at) {
                return firstUnserved(passage, {random.entrance, {at, at + oneTick}}, random.slack);
            };
            while (from + stride < random.ticks.end && fails(from + stride)) {
                from += stride;
            }
        }
        return from + oneTick;
    }

    Seed m_plays = 0;

private slots:
    void everyEntryIsCoveredAndEveryClaimIsKept() {
        Seed whole = 0;
        Seed partly = 0;
        std::size_t legCount = 0;
        for (Seed seed = 0; seed < cases(300); ++seed) {
            const RandomPassage random(seed);
            if (!paceToGoOn(random.rules, random.slack)) {
                continue;
            }
            const QByteArray blame = "seed " + QByteArray::number(quint64{seed}) + ": ";
            const Passage passage = passageToGoOn(random.terrain, random.rules, random.slack);
            QVERIFY(openColumnsOf(random.terrain[0]) == random.entrance);
            std::vector<Leg> legs;
            int failures = 0;
            for (Tick from = random.ticks.begin; from < random.ticks.end && failures < 3; ++failures) {
                const std::optional<Entry> unserved =
                    firstUnserved(passage, {random.entrance, {from, random.ticks.end}}, random.slack, &legs);
                Tick covered = eternity;
                random.entrance.forEach([&](int column) {
                    covered = std::min(covered, coveredUntil(legs, column, from, random.rules));
                });
                QVERIFY2(covered >= (unserved ? unserved->tick : random.ticks.end), blame + "left out");
                if (!unserved) {
                    break;
                }
                from = nextServed(passage, random, unserved->tick);
            }
            for (const Leg& leg : legs) {
                for (int column = 0; column < random.terrain.width(); ++column) {
                    const QByteArray breach = breachOf(random, passage, leg, column);
                    QVERIFY2(breach.isEmpty(), blame + breach);
                }
            }
            whole += failures == 0 ? 1 : 0;
            partly += failures > 0 && !legs.empty() ? 1 : 0;
            legCount += legs.size();
        }
        qInfo() << whole << "served throughout," << partly << "in part," << legCount << "legs," << m_plays
                << "plays";
        QVERIFY(whole > cases(60) && partly > cases(30));
    }

    void withoutAMovingLineACrossingMayTakeOneLoop() {
        const Rules rules{.scrollGears = {{Distance(0), Speed(0)}}};
        const auto isServed = [&](int opens) {
            const Terrain terrain = terrainOf(
                QString(
                    R"({"kind": "grass"}, {"kind": "grass", "layers": [{"does": "blocks", "columns": [0, 1, 2, 3, 4, 5, 6, 7, 8],
                           "pulse": {"period": 180000, "on": 170000, "offset": 0}}]},
                           {"kind": "grass", "layers": [{"does": "blocks", "columns": [0, 1, 2, 3, 4, 5, 6, 7, 8],
                           "pulse": {"period": 180000, "on": 170000, "offset": %1}}]}, {"kind": "grass"})")
                    .arg(170'000 - opens)
                    .toStdString());
            return !firstUnserved(passageToGoOn(terrain, rules, Tick(22)),
                                  {Columns::upTo(9), {Tick(0), oneTick}}, Tick(22));
        };
        QVERIFY(isServed(179'000));
        // It would be ready to hop on at tick 180,001.
        QVERIFY(!isServed(179'877));
    }

    void aLineThatStandsIsStillPulledUp() {
        // The only way leads two rows back.
        const Terrain maze =
            terrainOf(R"({"kind": "grass"}, {"kind": "grass", "blocked": [1, 2, 3, 4, 5, 6, 7, 8]},
            {"kind": "grass", "blocked": [1]}, {"kind": "grass", "blocked": [1, 3]}, {"kind": "grass", "blocked": [3]},
            {"kind": "grass", "blocked": [0, 1, 2, 3]}, {"kind": "grass"})");
        for (const int lead : {1999, 2000}) {
            const Rules rules{.scrollMaxLead = milliTiles(lead), .scrollGears = {{Distance(0), Speed(0)}}};
            const Entries entries{Columns::upTo(9), {Tick(0), worldLoop}};
            QCOMPARE(firstUnserved(passageToGoOn(maze, rules, Tick(22)), entries, Tick(22)).has_value(),
                     lead < 2000);
        }
    }
};

LANESMITH_TEST(LegsTest)

} // namespace lanesmith::testing

#include "legs_test.moc"
