#include "core/run/lane_rules.h"
#include "core/run/placed_chunk.h"
#include "tests/support/chunks.h"
#include "tests/support/scenarios.h"
#include "tests/support/test.h"

namespace lanesmith::testing {

class LaneRulesTest : public QObject {
    Q_OBJECT

    using Kind = RuleTrouble::Kind;
    using Numbers = std::vector<std::int64_t>;

    static constexpr const char* threeRoads = R"({"kind": "road"}, {"kind": "road"}, {"kind": "road"})";

    struct Ruled {
        std::vector<Lane> lanes;
        std::optional<RuleTrouble> trouble;
        Seed seed;

        [[nodiscard]] Numbers all(Field field, int layer = 0) const {
            Numbers values;
            for (const Lane& lane : lanes) {
                values.push_back(valuesOf(lane, {layer}, seed)[field]);
            }
            return values;
        }
    };

    static Ruled ruled(const std::string& rules, std::string_view lanes, Seed seed = 0) {
        Ruled result{.seed = seed};
        const Chunk chunk = chunkOf(lanes);
        RuledLanes copy;
        result.trouble = applyRules(scenarioOf(R"("rules": [)" + rules + "]").rules, chunk, seed, copy);
        for (int index = 0; index < chunk.laneCount(); ++index) {
            result.lanes.push_back(copy.lane(index));
        }
        return result;
    }

    /// How often each choice comes up in 600 seeds, spelt with an X for each chosen lane.
    static std::map<std::string, int> choicesOf(const std::string& rule) {
        const LaneRule parsed = scenarioOf(R"("rules": [)" + rule + "]").rules[0];
        const Chunk chunk = chunkOf(R"({"kind": "road"}, {"kind": "grass"}, )" + std::string(threeRoads));
        RuledLanes lanes;
        lanes.reset(chunk);
        std::map<std::string, int> counts;
        for (Seed seed = 0; seed < 600; ++seed) {
            const std::string highestFirst =
                chooseLanes(parsed, lanes, LaneMask().set(), Dice(seed)).to_string('.', 'X');
            ++counts[std::string(highestFirst.rbegin(), highestFirst.rbegin() + 5)];
        }
        return counts;
    }

private slots:
    void aRuleSetsTheLayerOfTheThingThatItNames() {
        const std::string spikes = R"({"kind": "grass", "layers": [{"does": "blocks", "columns": [0]},
            {"does": "kills", "thing": "spikes", "columns": [4], "pulse": {"period": 800}}]})";
        const Ruled wave =
            ruled(R"({"thing": "spikes", "set": [{"field": "pulse.offset", "pattern": "stepped",
                                     "value": 0, "by": 0.25, "in_intervals": true}]})",
                  spikes + ',' + spikes + ',' + spikes);
        QVERIFY(!wave.trouble);
        QCOMPARE(wave.all(Field::PulseOffset, 2), (Numbers{0, 200, 400}));
        QCOMPARE(ruled(R"({"thing": "gate"})", spikes).trouble.value().kind, RuleTrouble::Kind::TooFewLanes);
    }

    void aRiderSharesWhatARuleDoesToItsLane() {
        const Chunk chunk = chunkOf(R"({"kind": "river", "layers": [{"does": "kills", "rides": true}]})");
        Terrain terrain;
        appendCopy(terrain, scenarioOf(R"("rules": [{"set": [{"field": "speed", "value": 5}]}])"), chunk, 3);
        const RolledLayer& rider = terrain[0].layer(1);
        QCOMPARE(rider.slowest, Speed(5000));
        QVERIFY(std::ranges::equal(rider.emissions(), terrain[0].own.emissions(), {}, &Emission::phase,
                                   &Emission::phase));
    }

    void choosesEvenlyAmongWhatARuleAllows_data() {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("choices");
        QTest::newRow("all") << "{}" << "XXXXX";
        QTest::newRow("by kind") << R"({"kind": "road"})" << "X.XXX";
        QTest::newRow("first") << R"({"kind": "road", "pick": "first", "count": 2})" << "X.X..";
        QTest::newRow("random") << R"({"kind": "road", "pick": "random"})" << "....X ...X. ..X.. X....";
        QTest::newRow("adjacent") << R"({"kind": "road", "pick": "adjacent", "count": 2})" << "...XX ..XX.";
        QTest::newRow("positions")
            << R"({"kind": "road", "positions": {"min": 1, "max": 2}, "pick": "random"})" << "..X.. X....";
        QTest::newRow("too few") << R"({"kind": "road", "pick": "adjacent", "count": 4})" << ".....";
    }

    void choosesEvenlyAmongWhatARuleAllows() {
        QFETCH(QString, rule);
        QFETCH(QString, choices);
        const std::map<std::string, int> counts = choicesOf(rule.toStdString());
        QStringList seen;
        for (const auto& [choice, count] : counts) {
            seen << QString::fromStdString(choice);
            QVERIFY(std::abs(count - 600 / std::ssize(counts)) < 45);
        }
        QCOMPARE(seen.join(' '), choices);
    }

    void setsFieldsInEachPattern() {
        const auto speeds = [](const std::string& assignment) {
            return ruled(R"({"set": [{"field": "speed", )" + assignment + "}]}", threeRoads)
                .all(Field::Speed);
        };
        const std::string range = R"("value": {"min": 5, "max": 9})";
        const Numbers own = speeds(range);
        QCOMPARE(std::set(own.begin(), own.end()).size(), 3U);
        QVERIFY(std::ranges::min(own) >= 5000);
        QCOMPARE(speeds(R"("pattern": "shared", )" + range), Numbers(3, own[0]));
        QCOMPARE(speeds(R"("pattern": "alternating", )" + range), Numbers({5000, 9000, 5000}));
        QCOMPARE(speeds(R"("pattern": "stepped", "value": 2, "by": 0.5)"), Numbers({2000, 2500, 3000}));
    }

    void setsAFieldRelativeToAnotherLaneInIntervals() {
        const Ruled result =
            ruled(R"({"name": "lead", "pick": "first"}, {"positions": 3, "set": [
            {"field": "offset", "pattern": "relative", "to": "lead", "in_intervals": true, "by": 1.5}]})",
                  R"({"kind": "road", "offset": 10, "interval": 400}, {"kind": "grass"}, {"kind": "road"})");
        QCOMPARE(result.all(Field::Offset)[2], 610);
    }

    void aValueThatTheChunkFixesStaysAndLeadsThePattern() {
        const std::string lanes =
            R"({"kind": "road", "speed": {"min": 1, "max": 2}}, {"kind": "road", "speed": 4})";
        const Ruled led = ruled(
            R"({"set": [{"field": "speed", "pattern": "shared", "value": {"min": 3, "max": 6}}]})", lanes);
        QCOMPARE(led.all(Field::Speed), Numbers({4000, 4000}));
        QVERIFY(!led.trouble);

        const Ruled overruled =
            ruled(R"({"set": [{"field": "speed", "pattern": "shared", "value": 7}]})", lanes);
        QCOMPARE(overruled.all(Field::Speed), Numbers({7000, 4000}));
        QVERIFY(overruled.trouble == RuleTrouble({Kind::Overruled, 0, Field::Speed}));

        const Ruled each = ruled(R"({"set": [{"field": "speed", "value": 7}]})", lanes);
        QCOMPARE(each.all(Field::Speed), Numbers({7000, 4000}));
        QVERIFY(each.trouble == RuleTrouble({Kind::Overruled, 0, Field::Speed}));
    }

    void whatARuleLeavesAloneKeepsItsRolls() {
        const Ruled plain = ruled("", threeRoads, 5);
        const Ruled result = ruled(R"({"set": [{"field": "cycle", "value": 9}]})", threeRoads, 5);
        QCOMPARE(result.all(Field::Speed), plain.all(Field::Speed));
        QCOMPARE(result.all(Field::Direction), plain.all(Field::Direction));
    }

    void tellsWhyARuleCannotBeSatisfied() {
        const auto kindOf = [](const std::string& rule, std::string_view lanes = threeRoads) {
            return ruled(rule, lanes).trouble.value().kind;
        };
        QCOMPARE(kindOf(R"({"kind": "rail"})"), Kind::TooFewLanes);
        QVERIFY(!ruled(R"({"kind": "rail", "optional": true})", threeRoads).trouble);
        QCOMPARE(kindOf(R"({"among": "wall"})"), Kind::UnknownChoice);
        QCOMPARE(kindOf(R"({"make_police": true})", R"({"kind": "rail"})"), Kind::NotARoad);
        QCOMPARE(kindOf(R"({"set": [{"field": "counter", "value": 1}]})"), Kind::NoSuchField);
        QCOMPARE(kindOf(R"({"set": [{"field": "cycle", "pattern": "stepped", "value": 2, "by": -1}]})"),
                 Kind::BadValue);
    }
};

LANESMITH_TEST(LaneRulesTest)

} // namespace lanesmith::testing

#include "lane_rules_test.moc"
