#include "core/run/cues.h"
#include "core/world/place.h"
#include "core/world/trace.h"
#include "tests/support/chunks.h"
#include "tests/support/random_crossing.h"
#include "tests/support/scenarios.h"
#include "tests/support/soak.h"
#include "tests/support/test.h"

namespace lanesmith::testing {

/// The world of a proven scenario repeats, and nothing shows the joint but a longer pause.
class LoopTest : public QObject {
    Q_OBJECT

    static constexpr TickSpan firstLoop{Tick(0), worldLoop};

    static RolledLane fitted(RolledLane lane) {
        lane.fitIntoLoop();
        return lane;
    }

    /// `breach(plain, looped, dice)` says what is wrong with a random lane; empty if nothing.
    template <typename Breach>
    static void forRandomLanes(Seed count, Breach breach) {
        for (Seed seed = 0; seed < cases(count); ++seed) {
            const Terrain terrain = RandomCrossing(seed, {{3, 7}, {1, 1}, 3, seed % 4 == 0 ? 0 : 1}).terrain;
            const RolledLane& plain = terrain[terrain.rows().begin];
            const QByteArray wrong = breach(plain, fitted(plain), Dice(seed));
            QVERIFY2(wrong.isEmpty(), "seed " + QByteArray::number(quint64{seed}) + ": " + wrong);
        }
    }

    /// The light and the objects, with whether each is on and gives notice.
    static auto sightOf(const RolledLane& lane, Tick tick) {
        Terrain terrain(columnAt(lane.width));
        terrain.append(lane);
        std::vector<WorldObject> objects;
        collectObjects(terrain, {0, 1}, {-oneTile * 2, lane.width + oneTile * 2}, tick, objects);
        std::vector<std::tuple<Extent, Speed, bool, bool>> sight{{{}, {}, lane.light.isOnAt(tick), false}};
        for (const WorldObject& object : objects) {
            sight.emplace_back(object.extent, object.velocity, object.pulse.isOnAt(tick),
                               object.pulse.dangerAs(object.role).notice().isOnAt(tick));
        }
        return sight;
    }

    /// The lengths that its spells have.
    static std::set<Tick> spellsOf(const Pulse& pulse) {
        std::set<Tick> lengths;
        pulse.forEachSpell({-worldLoop, worldLoop}, [&](TickSpan spell) { lengths.insert(spell.size()); });
        return lengths;
    }

    /// Just before the idle of one of its layers or pulses, in any loop.
    static Tick nearAnIdle(const RolledLane& lane, Dice dice) {
        std::vector<LoopFit> fits;
        for (int index = 0; index < lane.layerCount(); ++index) {
            fits.insert(fits.end(), {lane.layer(index).fit, lane.layer(index).pulse.fit});
            std::ranges::transform(lane.layer(index).emissions(), std::back_inserter(fits),
                                   [](const Emission& emission) { return emission.pulse.fit; });
        }
        std::erase(fits, LoopFit());
        const LoopFit fit = fits.empty() ? LoopFit() : fits[dice.with(0).within({0, std::ssize(fits) - 1})];
        return fit.idleAt() + worldLoop * dice.with(1).within({-2, 2}) +
               Tick(dice.with(2).within({-600, 1200}));
    }

    static SharedPlan planOf(const std::string& lanes, const std::string& fair = R"("proven")") {
        return planRun(projectOf(R"("safe_rows": 1, "sequence": ["a"], "fair": )" + fair, {{"a", lanes}}),
                       "s");
    }

    /// Found as a run finds them, by skipping to the next that is due.
    static std::vector<Tick> cuesOf(const Stream& stream, RunEvent::Kind kind, TickSpan ticks) {
        std::vector<Tick> found;
        for (Tick tick = ticks.begin; tick < ticks.end;) {
            std::vector<RunEvent> events;
            const Tick next = addCues(stream, stream.terrain().rows(), tick, events);
            found.insert(found.end(), std::ranges::count(events, kind, &RunEvent::kind), tick);
            tick = next;
        }
        return found;
    }

private slots:
    void everyLaneRepeats() {
        forRandomLanes(2000, [](const RolledLane&, const RolledLane& looped, Dice dice) {
            for (int sample = 0; sample < 10; ++sample) {
                const Dice each = dice.with(sample);
                const Tick tick =
                    sample % 2 == 0 ? nearAnIdle(looped, each) : Tick(each.within({-180'000, 180'000}));
                const std::int64_t loops = sample < 5 ? 1 : each.with(9).within({-50'000'000, 50'000'000});
                if (sightOf(looped, tick) != sightOf(looped, tick + worldLoop * loops)) {
                    return "differs";
                }
            }
            return "";
        });
    }

    void aRunBeginsAsIfThereWereNoLoop() {
        forRandomLanes(2000, [](const RolledLane& plain, const RolledLane& looped, Dice dice) {
            for (const Tick tick : {Tick(0), Tick(dice.within({0, 90'000})), Tick(90'000)}) {
                if (sightOf(looped, tick) != sightOf(plain, tick)) {
                    return "differs";
                }
            }
            return "";
        });
    }

    void wholePeriodsFitAndOnlyTheLongestPauseGrows() {
        forRandomLanes(1000, [](const RolledLane& plain, const RolledLane& looped, Dice) {
            for (int index = 0; index < plain.layerCount(); ++index) {
                const RolledLayer& layer = looped.layer(index);
                const std::int64_t periods = worldLoop.count() / layer.period.count();
                const std::vector<Tick> ticks = emissionsOf(layer, firstLoop);
                if (ticks.size() != layer.emissionCount * periods) {
                    return "the count";
                }
                // No two come closer than they did, so none overlap.
                const std::vector<Tick> before = emissionsOf(plain.layer(index), {Tick(0), worldLoop * 2});
                Tick longest;
                Tick stretched;
                for (std::size_t at = 0; at < ticks.size(); ++at) {
                    const Tick usual = before[at + 1] - before[at];
                    const Tick pause =
                        (at + 1 < ticks.size() ? ticks[at + 1] : ticks[0] + worldLoop) - ticks[at];
                    if (pause != usual && (pause < usual || std::exchange(stretched, usual) != Tick(0))) {
                        return "a pause";
                    }
                    longest = std::max(longest, usual);
                }
                if (index == 0 && stretched != Tick(0) && stretched != longest) {
                    return "a burst is split";
                }
            }
            return "";
        });
    }

    void noObjectPops() {
        forRandomLanes(400, [](const RolledLane&, const RolledLane& looped, Dice dice) {
            Terrain terrain(columnAt(looped.width));
            terrain.append(looped);
            const Tick first = nearAnIdle(looped, dice);
            for (Tick tick = first; tick < first + Tick(1500); tick += Tick(25)) {
                std::vector<WorldObject> now;
                std::vector<WorldObject> around;
                collectObjects(terrain, {0, 1}, {Distance(0), looped.width}, tick, now);
                for (const Tick off : {Tick(-25), Tick(25)}) {
                    around.clear();
                    collectObjects(terrain, {0, 1}, {-oneTile * 20, looped.width + oneTile * 20}, tick + off,
                                   around);
                    for (const WorldObject& object : now) {
                        const Distance expected = object.extent.begin + object.velocity * off;
                        if (std::ranges::none_of(around, [&](const WorldObject& other) {
                                return other.id == object.id && other.extent.begin == expected;
                            })) {
                            return "popped";
                        }
                    }
                }
            }
            return "";
        });
    }

    void ridersStayOnTheirMounts() {
        // The riders' own longest pause is after the second log, and that of all logs after the third.
        const RolledLane lane =
            fitted(rolledLaneOf(R"({"kind": "river", "speed": 2, "period": 3700, "objects": [
            {"phase": 0, "length": 2, "thing": "croc"}, {"phase": 600, "length": 2, "thing": "croc"},
            {"phase": 1200, "length": 2}], "layers": [{"does": "kills", "rides": "croc", "length": 0.5}]})"));
        const RolledLane other =
            fitted(rolledLaneOf(R"({"kind": "river", "speed": 2, "period": 3700, "objects": [
            {"phase": 0, "length": 2, "thing": "croc"}, {"phase": 1600, "length": 2, "thing": "croc"},
            {"phase": 2300, "length": 2}, {"phase": 3000, "length": 2}],
            "layers": [{"does": "kills", "rides": "croc", "length": 0.5}]})"));
        for (const RolledLane& each : {lane, other}) {
            const std::vector<Tick> riders = emissionsOf(each.layer(1), {-worldLoop, worldLoop});
            QCOMPARE(riders.size(), 2U * 2 * 48);
            QVERIFY(std::ranges::includes(emissionsOf(each.own, {-worldLoop, worldLoop}), riders));
        }
    }

    void noDangerLastsLongerOrLosesItsNotice() {
        forRandomLanes(600, [](const RolledLane&, const RolledLane& looped, Dice dice) {
            for (int index = 0; index < looped.layerCount(); ++index) {
                const RolledLayer& layer = looped.layer(index);
                Pulse danger = (layer.emissionCount > 0 ? layer.emissions().back().pulse : layer.pulse)
                                   .dangerAs(layer.role);
                if (!danger.switches() || danger.period < Tick(50)) {
                    continue;
                }
                if (spellsOf(danger) != std::set{danger.on}) {
                    return "the danger";
                }
                danger.warn = Tick(dice.within({1, danger.period.count()}));
                const std::vector<Tick> onsets = onsetsOf(danger, firstLoop);
                const auto isNoticed = [&](Tick onset) {
                    const TickSpan notice = danger.notice().spellFrom(onset - oneTick);
                    return notice.end == onset &&
                           notice.size() >= std::min(danger.warn, danger.period - danger.on);
                };
                if (std::ssize(onsets) != worldLoop.count() / danger.period.count() ||
                    !std::ranges::all_of(onsets, isNoticed)) {
                    return "the notice";
                }
            }
            return "";
        });
    }

    void noTrainLosesItsWarning_data() {
        QTest::addColumn<int>("lead");
        QTest::newRow(R"({"kind": "rail", "period": 1900})") << 300;
        QTest::newRow(R"({"kind": "rail", "period": 1900, "light_stays_on": true})") << 300;
        QTest::newRow(R"({"kind": "rail", "period": 1900, "warn_on": 1000, "warn_off": 1900})") << 900;
        QTest::newRow(R"({"kind": "rail", "period": 1900, "warn_on": 1, "warn_off": 2})") << 1899;
        QTest::newRow(R"({"kind": "rail", "period": 1900, "warn_on": 0, "warn_off": 500})") << 1900;
        QTest::newRow(R"({"kind": "rail", "period": 100000})") << 300;
    }

    void noTrainLosesItsWarning() {
        QFETCH(int, lead);
        for (Seed seed = 0; seed < 8; ++seed) {
            const Stream stream = streamOf(planOf(QTest::currentDataTag()), seed, 1);
            const RolledLane& lane = stream.terrain()[1];
            const TickSpan ticks{-worldLoop, worldLoop * 2};
            const std::vector<Tick> trains = emissionsOf(lane.own, ticks);
            const std::vector<Tick> lights = onsetsOf(lane.light, ticks);
            QCOMPARE(lights.size(), trains.size());
            const Pulse plain = rolledLaneOf(QTest::currentDataTag()).light;
            for (const Tick train : trains) {
                QVERIFY(lane.light.isOnAt(train - Tick(lead)) || lead == 1900);
                QVERIFY(lead == 1900 || !lane.light.isOnAt(train - Tick(lead + 1)));
            }
            QVERIFY(*spellsOf(lane.light).begin() == plain.on);
            QVERIFY(lead == 1900 || spellsOf(lane.light).size() == 1);
            QVERIFY(cuesOf(stream, RunEvent::Kind::Train, ticks) == trains);
            QVERIFY(cuesOf(stream, RunEvent::Kind::Warning, ticks) == lights);
        }
    }

    void sirensAndNoticesKeepToTheLoop() {
        const Stream stream =
            streamOf(planOf(R"({"kind": "police", "interval": 1900}, {"kind": "pond", "pads": [4],
            "pulse": {"period": 1700, "on": 900, "warn": 200}})"),
                     3, 1);
        const auto earlier = [](std::vector<Tick> ticks, Tick by) {
            std::ranges::for_each(ticks, [&](Tick& tick) { tick -= by; });
            return ticks;
        };
        const auto from = [](Tick lead) { return TickSpan{lead - worldLoop, lead + worldLoop}; };
        const std::vector<Tick> sirens = cuesOf(stream, RunEvent::Kind::Siren, from({}));
        QCOMPARE(sirens.size(), 2U * 94);
        QVERIFY(sirens == earlier(emissionsOf(stream.terrain()[1].own, from(Tick(300))), Tick(300)));
        const std::vector<Tick> notices = cuesOf(stream, RunEvent::Kind::Notice, from({}));
        QCOMPARE(notices.size(), 2U * 105);
        QVERIFY(notices ==
                earlier(onsetsOf(stream.terrain()[2].own.pulse.opposite(), from(Tick(200))), Tick(200)));
    }

    void safeStretchesAgreeWithEachTickAcrossTheIdle() {
        Seed deadly = 0;
        forRandomLanes(1500, [&](const RolledLane&, const RolledLane& looped, Dice dice) {
            const Tick first = nearAnIdle(looped, dice);
            const TickSpan ticks{first, first + Tick(2000)};
            const Distance x(dice.with(5).within({0, looped.width.count() - 1}));
            const std::optional<Seat> seat = seatAt(looped, x, first + Tick(300));
            if (!seat) {
                return "";
            }
            const Distance reach = milliTiles(300);
            std::vector<bool> safe(ticks.size().count());
            forEachSafeStretch(looped, *seat, reach, {ticks, Tick(0), ticks.end}, [&](TickSpan stretch) {
                for (Tick tick = std::max(stretch.begin, first); tick < std::min(stretch.end, ticks.end);
                     tick += oneTick) {
                    safe[(tick - first).count()] = true;
                }
            });
            for (Tick tick = first; tick < ticks.end; tick += oneTick) {
                const bool dies =
                    fateAt(looped, Glide{seat->centre, looped.drift}.at(tick), reach, tick).has_value();
                deadly += dies ? 1 : 0;
                if (dies == safe[(tick - first).count()]) {
                    return "differs";
                }
            }
            return "";
        });
        QVERIFY(deadly > 100'000);
    }

    void onlyAProvenScenarioLoops() {
        const auto carsIn = [](const char* fair) {
            const Stream stream = streamOf(planOf(R"({"kind": "police", "interval": 1900})", fair), 0, 1);
            return emissionsOf(stream.terrain()[1].own, {Tick(0), worldLoop * 19}).size();
        };
        QCOMPARE(carsIn("false"), 1800U);
        QCOMPARE(carsIn("true"), 1800U);
        QCOMPARE(carsIn(R"("proven")"), 94U * 19);
    }
};

LANESMITH_TEST(LoopTest)

} // namespace lanesmith::testing

#include "loop_test.moc"
