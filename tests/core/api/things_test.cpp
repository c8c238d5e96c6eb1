#include "core/api/lanesmith.hpp"
#include "core/format/pack_file.h"
#include "tests/support/allocations.h"
#include "tests/support/attempts.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

#include <cmath>

namespace lanesmith::testing {

/// What a game sees of pulses, layers, belts and things.
class ThingsTest : public QObject {
    Q_OBJECT

    /// On from tick 500 up to 800, with notice from 380.
    static constexpr std::string_view spikes =
        R"({"kind": "grass", "layers": [{"does": "kills", "thing": "épines",
        "columns": [4], "pulse": {"period": 900, "on": 300, "offset": 400, "warn": 120}}]})";
    /// Off from tick 600 up to 900, with notice from 420.
    static constexpr std::string_view sinkingPad =
        R"({"kind": "pond", "thing": "leaf", "pads": [4], "pulse": {"period": 900, "on": 600, "offset": 0}})";

    /// The lanes begin on row 1.
    static ls::Run runOver(std::string_view lanes) {
        return {ls::Pack(writePack(courseOfLanes(lanes))), "course", 0};
    }

    static void playThrough(ls::Run& run, int tick) {
        run.advance(tick - static_cast<int>(run.state().tick));
    }

    static std::vector<ls_object> objectsOn(ls::Run& run, std::int64_t row) {
        std::vector<ls_object> objects;
        const ls_view view{row, row + 1, 0, 9};
        run.collect(objects, &view);
        return objects;
    }

    static QString pulseAt(ls::Run& run, int tick) {
        playThrough(run, tick);
        const ls_pulse pulse = run.pulse(objectsOn(run, 1).at(0)).value();
        return QString::number(pulse.ticks_since) + (pulse.on == 1 ? " on " : " off ") +
               QString::number(pulse.ticks_left) + (pulse.warning == 1 ? "!" : "");
    }

    static QStringList eventsOf(ls::Run& run, ls_event_kind kind) {
        QStringList events;
        while (const auto event = run.nextEvent()) {
            if (event->kind == kind) {
                events.append(
                    QString("%1 on %2 at %3").arg(event->pickup.name).arg(event->row).arg(event->tick));
            }
        }
        return events;
    }

private slots:
    void objectsHaveTheirKindsNamesAndOwnIds() {
        ls::Run run = runOver(R"({"kind": "grass", "thing": "barrel", "blocked": [2], "layers": [
            {"does": "blocks", "thing": "gate", "columns": [2]}, {"does": "kills", "columns": [2]}]},
            {"kind": "river", "thing": "raft", "direction": "right", "speed": 1, "period": 9000, "offset": 3000,
             "objects": [{"phase": 0, "length": 2.75}, {"phase": 1500, "length": 2, "thing": "hippo"}],
             "layers": [{"does": "kills", "rides": "hippo", "thing": "teeth", "length": 0.5}]})");
        run.advance(1);
        std::set<std::tuple<int, std::string, double, double>> seen;
        std::set<std::uint64_t> ids;
        for (const int row : {1, 2}) {
            for (const ls_object& object : objectsOn(run, row)) {
                seen.emplace(object.kind, object.name, object.x, object.length);
                ids.insert(object.id);
            }
        }
        QVERIFY(seen == (decltype(seen){{LS_TREE, "barrel", 2.5, 1},
                                        {LS_BARRIER, "gate", 2.5, 1},
                                        {LS_HAZARD, "", 2.5, 1},
                                        {LS_LOG, "raft", 6.625, 2.75},
                                        {LS_LOG, "hippo", 2, 2},
                                        {LS_HAZARD, "teeth", 2.75, 0.5}}));
        QCOMPARE(ids.size(), seen.size());
    }

    void whatKillsGivesNoticeBeforeItComesOn() {
        ls::Run run = runOver(spikes);
        QCOMPARE(pulseAt(run, 379), "479 off 121");
        QCOMPARE(pulseAt(run, 380), "480 off 120!");
        QCOMPARE(pulseAt(run, 499), "599 off 1!");
        QCOMPARE(pulseAt(run, 500), "0 on 300");
        QCOMPARE(pulseAt(run, 799), "299 on 1");
        QCOMPARE(pulseAt(run, 800), "0 off 600");
        playThrough(run, 1300);
        QCOMPARE(eventsOf(run, LS_EVENT_NOTICE), (QStringList{"épines on 1 at 380", "épines on 1 at 1280"}));
    }

    void whatBearsGivesNoticeBeforeItGoesOff() {
        ls::Run run = runOver(sinkingPad);
        QCOMPARE(pulseAt(run, 419), "419 on 181");
        QCOMPARE(pulseAt(run, 420), "420 on 180!");
        QCOMPARE(pulseAt(run, 600), "0 off 300");
        playThrough(run, 1000);
        QCOMPARE(eventsOf(run, LS_EVENT_NOTICE), QStringList{"leaf on 1 at 420"});
    }

    void whatIsNeverOnGivesNoNotice() {
        ls::Run run = runOver(R"({"kind": "pond", "pads": [4], "pulse": {"on": 0}})");
        run.advance(2000);
        const ls_pulse pulse = run.pulse(objectsOn(run, 1).at(0)).value();
        QVERIFY(pulse.on == 0 && pulse.warning == 0 && pulse.ticks_left > limits::maxInterval);
        QCOMPARE(eventsOf(run, LS_EVENT_NOTICE), QStringList());
    }

    void whatIsAlwaysOnOrNotThereHasNoPulse() {
        ls::Run run = runOver(std::string(sinkingPad) + R"(, {"kind": "pond", "pads": [4]})");
        QVERIFY(!run.pulse(objectsOn(run, 2).at(0)));
        ls_object pad = objectsOn(run, 1).at(0);
        QVERIFY(run.pulse(pad));
        ++pad.id;
        QVERIFY(!run.pulse(pad));
        pad.row = INT64_MAX;
        QVERIFY(!run.pulse(pad));
    }

    void aDeathNamesItsThing() {
        const auto dies = [](std::string_view lane, ls_ending ending, const QString& thing, int tick) {
            ls::Run run = runOver(lane);
            QCOMPARE(run.killer(), "");
            run.hop(LS_UP);
            run.advance(1000);
            QCOMPARE(run.state().player.ending, ending);
            QCOMPARE(run.killer(), thing);
            QCOMPARE(eventsOf(run, LS_EVENT_DEATH), QStringList{thing + " on 1 at " + QString::number(tick)});
            QCOMPARE(ls::Replay(run.replayText()).info().ending, ending);
        };
        dies(spikes, LS_HIT_BY_HAZARD, "épines", 500);
        dies(sinkingPad, LS_DROWNED, "leaf", 600);
        dies(R"({"kind": "pond", "thing": "leaf", "pads": [3]})", LS_DROWNED, "", 0);
        dies(R"({"kind": "grass", "layers": [{"does": "kills", "columns": [4]}]})", LS_HIT_BY_HAZARD, "", 0);
    }

    void aGhostOutlivesTheRenamingOfWhatKilledIt() {
        ls::Run first = runOver(spikes);
        first.hop(LS_UP);
        first.advance(1000);
        const ls::Replay replay(first.replayText());
        ls::Run race = runOver(QString::fromUtf8(spikes.data()).replace("épines", "thorns").toStdString());
        race.setGhost(&replay);
        race.advance(1000);
        QCOMPARE(race.ghost()->ending, LS_HIT_BY_HAZARD);
    }

    void aBeltsTilesMoveAndNoOthersDo() {
        ls::Run run = runOver(R"({"kind": "belt", "direction": "left", "speed": 1.5, "offset": 30},
            {"kind": "belt", "direction": "right", "speed": 1.5, "offset": 30}, {"kind": "river"})");
        playThrough(run, 20);
        QCOMPARE(run.lane(1).kind, LS_BELT);
        QCOMPARE(run.lane(1).velocity, -1.5);
        QCOMPARE(run.tileEdge(1), 0.75);
        QCOMPARE(run.tileEdge(2), 0.25);
        QCOMPARE(run.tileEdge(3), 0.0);
        QCOMPARE(run.tileEdge(INT64_MIN), 0.0);
        playThrough(run, 170);
        QCOMPARE(run.tileEdge(1), 0.0);
    }

    void badArgumentsAreRefused() {
        ls::Run run = runOver(spikes);
        const ls_object object = objectsOn(run, 1).at(0);
        ls_object nowhere = object;
        nowhere.x = NAN;
        ls_pulse pulse;
        double edge = 0;
        const char* thing = nullptr;
        const std::array statuses{ls_run_get_pulse(nullptr, &object, &pulse),
                                  ls_run_get_pulse(run.get(), nullptr, &pulse),
                                  ls_run_get_pulse(run.get(), &object, nullptr),
                                  ls_run_get_pulse(run.get(), &nowhere, &pulse),
                                  ls_run_get_tile_edge(nullptr, 1, &edge),
                                  ls_run_get_tile_edge(run.get(), 1, nullptr),
                                  ls_run_get_killer(nullptr, &thing),
                                  ls_run_get_killer(run.get(), nullptr)};
        QCOMPARE(std::ranges::count(statuses, LS_BAD_ARGUMENT), std::ssize(statuses));
    }

    void aStartOutsideTheWidthDoesNotStart() {
        Project project = courseOfLanes(spikes);
        project.settings.rules.startColumn = 8;
        QCOMPARE(ls::Run(ls::Pack(writePack(project)), "course", 0).state().player.x, 8.5);
        project.settings.rules.startColumn = 9;
        QVERIFY_THROWS_EXCEPTION(ls::Error, ls::Run(ls::Pack(writePack(project)), "course", 0));
        QVERIFY2(QByteArray(ls_last_error()).contains("start_column is 9"), ls_last_error());
    }

    void aFrameWithLayersAndRulesAllocatesNothing() {
        // Longer than any string that is kept without allocating.
        const QByteArray killer = "an eel with a very long name indeed";
        const ls::Replay replay(contentsOf(sourcePath("tests/fixtures/format-2/ruled.replay.json"))
                                    .replace("\"eel\"", '"' + killer + '"')
                                    .toStdString());
        ls::Run run(replay);
        run.setGhost(&replay);
        std::vector<ls_object> objects(2000);
        while (run.nextEvent()) {
        }
        int pulses = 0;
        std::array<int, LS_EVENT_NOTICE + 1> events{};

        const auto before = allocationsSoFar();
        while (run.state().player.ending == LS_PLAYING) {
            run.update(1.0 / 60);
            run.collect(objects);
            for (const ls_object& object : objects) {
                pulses += static_cast<int>(run.pulse(object).has_value());
            }
            std::ignore = run.tileEdge(run.ghost()->row);
            std::ignore = run.killer();
            while (const auto event = run.nextEvent()) {
                ++events[event->kind];
            }
        }
        QCOMPARE(allocationsSoFar(), before);
        QCOMPARE(run.killer(), killer);
        QVERIFY(pulses > 1000 && events[LS_EVENT_NOTICE] > 10 && events[LS_EVENT_CHUNK_PLACED] > 0);
    }
};

LANESMITH_TEST(ThingsTest)

} // namespace lanesmith::testing

#include "things_test.moc"
