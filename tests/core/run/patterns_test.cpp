#include "core/analysis/vetting.h"
#include "core/run/standard_scenarios.h"
#include "core/run/stream.h"
#include "tests/support/scenarios.h"
#include "tests/support/test.h"

namespace lanesmith::testing {
namespace {

using Lanes = std::vector<RolledLane>;

Lanes lanesOfKind(const Lanes& lanes, LaneKind kind, std::size_t most = limits::maxLanes) {
    Lanes found;
    std::ranges::copy_if(lanes, std::back_inserter(found),
                         [&](const RolledLane& lane) { return lane.kind == kind; });
    found.resize(std::min(found.size(), most));
    return found;
}

bool share(const Lanes& lanes, Field field) {
    return std::ranges::all_of(
        lanes, [&](const RolledLane& lane) { return lane.own.values[field] == lanes[0].own.values[field]; });
}

bool allWithin(const Lanes& lanes, Field field, Range range) {
    return std::ranges::all_of(
        lanes, [&](const RolledLane& lane) { return range.contains(lane.own.values[field]); });
}

/// Takes the lane with the fewest cars in a burst out of `lanes`, if it is the second, third or fourth.
std::optional<RolledLane> takeOddOne(Lanes& lanes) {
    const auto odd =
        std::ranges::min_element(lanes, {}, [](const RolledLane& lane) { return lane.own.emissionCount; });
    if (lanes.size() != 5 || odd == lanes.begin() || odd == lanes.end() - 1) {
        return std::nullopt;
    }
    RolledLane taken = *odd;
    lanes.erase(odd);
    return taken;
}

bool isPoliceSingle(const Lanes& lanes) {
    const Lanes police = lanesOfKind(lanes, LaneKind::Police);
    return police.size() == 1 && police[0].own.slowest == Speed(7500) &&
           police[0].own.fastest == Speed(15'000);
}

bool isPoliceDouble(const Lanes& lanes) {
    return lanesOfKind(lanes, LaneKind::Police).size() == 2 &&
           !std::ranges::search_n(lanes, 2, LaneKind::Police, {}, &RolledLane::kind).empty();
}

bool isTrainPressure(const Lanes& lanes) {
    const auto isStreet = [](const RolledLane& lane) {
        return lane.kind == LaneKind::Road || lane.kind == LaneKind::Police;
    };
    const auto lacksRail = [&](const RolledLane& near, const RolledLane& far) {
        return isStreet(far) && !near.hasKillers;
    };
    return isPoliceSingle(lanes) && !isStreet(lanes[0]) &&
           std::ranges::adjacent_find(lanes, lacksRail) == lanes.end();
}

bool isCarWall(const Lanes& lanes) {
    Lanes wall = lanesOfKind(lanes, LaneKind::Road, 5);
    const bool moveAsOne =
        share(wall, Field::Direction) && share(wall, Field::Speed) && share(wall, Field::Offset);
    const std::optional<RolledLane> odd = takeOddOne(wall);
    return odd && moveAsOne && allWithin(wall, Field::Speed, {3000, 6000}) && share(wall, Field::Cycle) &&
           allWithin(wall, Field::Cycle, {3, 4}) && odd->own.emissionCount == wall[0].own.emissionCount - 1 &&
           odd->own.period == wall[0].own.period &&
           std::ranges::includes(wall[0].own.emissions(), odd->own.emissions(), {}, &Emission::phase,
                                 &Emission::phase);
}

bool isConsecutiveFours(const Lanes& lanes) {
    const Lanes roads = lanesOfKind(lanes, LaneKind::Road, 3);
    return roads.size() == 3 && allWithin(roads, Field::Cycle, {4, 4}) &&
           allWithin(roads, Field::Speed, {3000, 6000}) && !share(roads, Field::Speed) &&
           std::ranges::adjacent_find(roads, {}, [](const RolledLane& lane) { return lane.own.direction; }) ==
               roads.end();
}

bool isAb(const Lanes& lanes) {
    const Lanes roads = lanesOfKind(lanes, LaneKind::Road, 2);
    return roads.size() == 2 && share(roads, Field::Direction) && share(roads, Field::Speed) &&
           allWithin(roads, Field::Speed, {3000, 6000}) && allWithin(roads, Field::Cycle, {3, 3}) &&
           roads[1].own.values[Field::Offset] - roads[0].own.values[Field::Offset] ==
               roads[0].own.values[Field::Interval];
}

bool isSlowLane(const Lanes& lanes) {
    Lanes fast = lanesOfKind(lanes, LaneKind::Road, 5);
    const std::optional<RolledLane> slow = takeOddOne(fast);
    return slow && allWithin(fast, Field::Cycle, {2, 4}) && allWithin(fast, Field::Speed, {3000, 6000}) &&
           slow->own.emissionCount == 1 && allWithin({*slow}, Field::Speed, {1400, 2600}) &&
           allWithin({*slow}, Field::Interval, {800, 858});
}

template <int Apart>
bool trainsCome(const Lanes& lanes) {
    const Lanes rails = lanesOfKind(lanes, LaneKind::Rail);
    const auto outOfStep = [](const RolledLane& near, const RolledLane& far) {
        return floorMod(far.own.emissions()[0].phase - near.own.emissions()[0].phase, near.own.period) !=
               Tick(Apart);
    };
    return rails.size() >= 2 && allWithin(rails, Field::Counter, {0, 1999}) &&
           std::ranges::adjacent_find(rails, outOfStep) == rails.end();
}

const std::map<std::string, bool (*)(const Lanes&)> patterns{
    {"police-single", isPoliceSingle},
    {"police-double", isPoliceDouble},
    {"police-train-pressure", isTrainPressure},
    {"cycles-car-wall", isCarWall},
    {"cycles-consecutive-4", isConsecutiveFours},
    {"cycles-ab", isAb},
    {"priority-slow-lane", isSlowLane},
    {"priority-train-stall", trainsCome<300>},
    {"priority-multi-train", trainsCome<0>},
};

} // namespace

class PatternsTest : public QObject {
    Q_OBJECT

    static void verifyPatterns(const Project& project) {
        for (const auto& [id, holds] : patterns) {
            const SharedPlan plan = planRun(project, id);
            std::set<const PlannedChunk*> seen;
            for (Seed seed = 0; seed < 50; ++seed) {
                const Stream stream = streamOf(plan, seed, 8);
                for (const PlacedChunk& placed : stream.chunks()) {
                    Lanes lanes;
                    for (Row row = placed.rows.begin; row < placed.rows.end; ++row) {
                        lanes.push_back(stream.terrain()[row]);
                    }
                    QVERIFY2(holds(lanes),
                             (id + " on " + placed.source->id + ", seed " + std::to_string(seed)).c_str());
                    seen.insert(placed.source);
                }
            }
            QVERIFY2(seen.size() >= 3 && seen.size() == plan->chunks.size(), id.c_str());
        }
    }

private slots:
    void theNineHoldOnTheSamples() { verifyPatterns(vettedSamples().project); }

    void theNineHoldOnAnyRoll() {
        Project unvetted = vettedSamples().project;
        unvetted.fairRolls.clear();
        verifyPatterns(unvetted);
    }

    void theNineHoldOnTheReferenceLayouts() {
        const QString path = referencePath("crossy101");
        SKIP_WITHOUT_REFERENCE(path);
        verifyPatterns(vetted(loadProject(path.toStdString()).value.value().project));
    }

    void theSamplesAreTheStandardScenariosWithScenery() {
        QCOMPARE(standardScenarios().size(), patterns.size());
        for (const auto& [id, standard] : standardScenarios()) {
            Scenario sample = vettedSamples().project.scenarios.at(id);
            sample.scatter.clear();
            // Stored projects play the standard ones, so those cannot go over to a proof.
            QVERIFY2(std::exchange(sample.fair, FairMode::Sampled) == FairMode::Proven, id.c_str());
            QVERIFY2(sample == standard, id.c_str());
        }
    }

    void onlyAProjectWithoutScenariosGetsTheStandardOnes() {
        Project project = projectOf(R"("sequence": ["a"])", {{"a", R"({"kind": "road"})"}});
        project.chunks["a"].tags = {"police-single"};
        QVERIFY(withStandardScenarios(project) == project);
        project.scenarios.clear();
        project = withStandardScenarios(project);
        QCOMPARE(project.scenarios.size(), 1U);
        QVERIFY(project.scenarios.contains("police-single"));
    }

    void endlessRampsFromGentleToHard() {
        const SharedPlan plan = planRun(vettedSamples().project, "endless");
        std::set<const PlannedChunk*> seen;
        for (Seed seed = 0; seed < 30; ++seed) {
            const Stream stream = streamOf(plan, seed, 60);
            QVERIFY(stream.chunks()[1].source->chunk.difficulty() <= 2);
            QVERIFY(stream.chunks().back().source->chunk.difficulty() >= 8);
            for (const PlacedChunk& placed : stream.chunks()) {
                seen.insert(placed.source);
            }
        }
        QVERIFY(seen.size() >= 40);
    }
};

LANESMITH_TEST(PatternsTest)

} // namespace lanesmith::testing

#include "patterns_test.moc"
