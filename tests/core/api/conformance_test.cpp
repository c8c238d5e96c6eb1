#include "core/format/attempt_json.h"
#include "core/format/lane_json.h"
#include "core/format/pack_file.h"
#include "core/run/recorder.h"
#include "tests/core/api/playing.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

#include <nlohmann/json.hpp>

namespace lanesmith::testing {

/// Works the cases of tests/conformance out again from their inputs. Ports of the rules and stored replays
/// rely on them, so a difference is a fault here, whichever compiler or build shows it.
class ConformanceTest : public QObject {
    Q_OBJECT

    static Seed seedOf(const Json& entry) {
        return seedFromText(entry.at("seed").get<std::string>()).value();
    }

    static Json diceCase(Json entry) {
        Dice dice(seedOf(entry));
        for (const std::int64_t key : entry.at("keys")) {
            dice = dice.with(key);
        }
        entry["bits"] = hashText(dice.bits());
        entry["within_1500_4250"] = dice.within({1500, 4250});
        entry["fraction_of_2304"] = dice.fractionOf(2304);
        return entry;
    }

    static Json chunksOf(const SharedPlan& plan, Seed seed) {
        Json chunks = Json::array();
        const Stream stream = streamOf(plan, seed, 4);
        for (const PlacedChunk& placed : stream.chunks()) {
            Json lanes = Json::array();
            for (Lane lane : frozenCopy(*plan, placed).lanes) {
                lane.spawns = {};
                lane.props = {};
                lane.forEachPart([&](PartIndex at) {
                    lane.part(at).extras = lane.part(at).pulseExtras = {};
                    lane.part(at).rangeExtras = {};
                });
                lanes.push_back(laneJson(lane, static_cast<int>(lanes.size())));
            }
            chunks.push_back({{"id", placed.source->id},
                              {"row", placed.rows.begin},
                              {"roll_seed", std::to_string(placed.rollSeed)},
                              {"lanes", lanes}});
        }
        return chunks;
    }

    static Json stateOf(const Run& run) {
        const Player& player = run.player();
        return {{"tick", player.tick.count()}, {"row", player.row},
                {"x", player.x.count()},       {"line", player.line.position.count()},
                {"coins", run.coins()},        {"state_hash", hashText(run.stateHash())}};
    }

    static Route hopsOf(const Json& entry) {
        Route hops;
        for (const Json& hop : entry.at("hops")) {
            const auto index = std::ranges::find(hopNames, hop[1].get<std::string>()) - hopNames.begin();
            hops.push_back({Tick(hop[0].get<std::int64_t>()), allHops.at(index)});
        }
        return hops;
    }

    static Json runCase(Project pack, Json entry) {
        pack.settings.rules.sideHops = entry.value("side_hops", pack.settings.rules.sideHops);
        const SharedPlan plan = planRun(pack, entry.at("scenario").get<std::string>());
        const Route hops = hopsOf(entry);
        Run run(plan, seedOf(entry));
        Json states = Json::array();
        for (const TimedHop& hop : hops) {
            run.playUntil(hop.tick, hops);
            states.push_back(stateOf(run));
        }
        run.playUntil(Tick(entry.at("until").get<std::int64_t>()), hops);
        entry["chunks"] = chunksOf(plan, seedOf(entry));
        entry["states"] = states;
        entry["outcome"] = outcomeJson(outcomeOf(run));
        return entry;
    }

    static Json casesIn(const QString& file) {
        return Json::parse(contentsOf(sourcePath("tests/conformance/" + file)).toStdString());
    }

    static void compareRuns(const Json& cases, const QString& packFile, std::size_t endingCount) {
        const QByteArray text = contentsOf(sourcePath("tests/fixtures/" + packFile));
        const Project pack = readPack(text.toStdString(), "pack").value.value();
        std::set<std::string> endings;
        for (const Json& entry : cases.at("runs")) {
            QCOMPARE(Json::diff(entry, runCase(pack, entry)).dump().c_str(), "[]");
            endings.insert(entry.at("outcome").at("ending").get<std::string>());
        }
        QCOMPARE(endings.size(), endingCount);
    }

    static void stepRuns(const Json& cases, const std::string& packFile) {
        for (const Json& entry : cases.at("runs")) {
            Project pack = readPack(fixture(packFile), "pack").value.value();
            pack.settings.rules.sideHops = entry.value("side_hops", pack.settings.rules.sideHops);
            ls::Run run(ls::Pack(writePack(pack)), entry.at("scenario"), seedOf(entry));
            const Route hops = hopsOf(entry);
            auto next = hops.begin();
            for (std::int64_t tick = 0; tick <= entry.at("until"); ++tick) {
                const bool isDue = next != hops.end() && next->tick == Tick(tick);
                run.step(isDue ? std::optional(static_cast<ls_hop>((next++)->hop)) : std::nullopt);
            }
            QCOMPARE(hashText(run.state().hash), entry.at("outcome").at("state_hash").get<std::string>());
        }
    }

    const Json m_cases = casesIn("cases.json");

private slots:
    void theDiceRollAsListed() {
        QVERIFY(!m_cases.at("dice").empty());
        for (const Json& entry : m_cases.at("dice")) {
            QCOMPARE(Json::diff(entry, diceCase(entry)).dump().c_str(), "[]");
        }
    }

    void theRunsGoAsListedToEveryEnding() {
        // Finished, stopped, and every death but by a hazard or the clock, which format 1 lacks.
        compareRuns(m_cases, "format-1/game.pack.json", deathNames.size());
    }

    void soDoThoseOfFormatTwo() {
        compareRuns(casesIn("format-2/cases.json"), "format-2/game.pack.json", deathNames.size() + 1);
    }

    void aPorterGetsTheSameBySteppingTheApi() {
        stepRuns(m_cases, "format-1/game.pack.json");
        stepRuns(casesIn("format-2/cases.json"), "format-2/game.pack.json");
        stepRuns(casesIn("format-2/arcade.json"), "format-2/arcade.pack.json");
    }

    void andThoseOfStagesAndLevels() {
        const Json cases = casesIn("format-2/arcade.json");
        QCOMPARE(cases.at("runs").front().at("outcome").at("ending").get<std::string>(), "out_of_time");
        compareRuns(cases, "format-2/arcade.pack.json", 3);
    }
};

LANESMITH_TEST(ConformanceTest)

} // namespace lanesmith::testing

#include "conformance_test.moc"
