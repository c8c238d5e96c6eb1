#include "core/run/standard_scenarios.h"

#include "core/run/run_plan.h"

namespace lanesmith {
namespace {

constexpr Setting briskSpeeds = Setting::ranged(3000, 6000);

LaneRule policeAmongRoads(Pick pick, int count) {
    return {.kind = LaneKind::Road, .pick = pick, .count = count, .makePolice = true};
}

LaneRule firstRoads(int count, std::vector<Assignment> assignments, std::string name = {}) {
    return {.name = std::move(name),
            .kind = LaneKind::Road,
            .pick = Pick::First,
            .count = count,
            .assignments = std::move(assignments)};
}

LaneRule oneInsideOfFive(std::string among, std::vector<Assignment> assignments) {
    return {.among = std::move(among),
            .positions = Spread{{2, 4}},
            .pick = Pick::Random,
            .assignments = std::move(assignments)};
}

LaneRule allRails(Assignment assignment) {
    return {.kind = LaneKind::Rail, .assignments = {std::move(assignment)}};
}

std::map<std::string, Scenario> makeStandardScenarios() {
    using enum Field;
    using enum Pattern;
    std::map<std::string, Scenario> all;
    const auto add = [&](const char* id, const char* type, const char* variation,
                         std::vector<LaneRule> rules) {
        all[id] = {.type = type,
                   .variation = variation,
                   .pool = {{.tag = id}},
                   .rules = std::move(rules),
                   .fair = FairMode::Sampled};
    };

    add("police-single", "Police", "Single", {policeAmongRoads(Pick::Random, 1)});
    add("police-double", "Police", "Double", {policeAmongRoads(Pick::Adjacent, 2)});
    add("police-train-pressure", "Police", "Train pressure", {policeAmongRoads(Pick::Random, 1)});

    add("cycles-car-wall", "Cycles", "Car wall",
        {firstRoads(5,
                    {{Direction, Shared},
                     {Speed, Shared, briskSpeeds},
                     {Cycle, Shared, Setting::ranged(3, 4)},
                     {Offset, Shared}},
                    "wall"),
         oneInsideOfFive("wall", {{.field = Gap, .pattern = Relative, .by = 1000},
                                  {.field = Cycle, .pattern = Relative, .by = -1}})});
    add("cycles-consecutive-4", "Cycles", "Consecutive 4s",
        {firstRoads(
            3, {{Cycle, Each, Setting::fixed(4)}, {Direction, Alternating}, {Speed, Each, briskSpeeds}})});
    add("cycles-ab", "Cycles", "AB",
        {firstRoads(2, {{Direction, Shared},
                        {Speed, Shared, briskSpeeds},
                        {Cycle, Each, Setting::fixed(3)},
                        {.field = Offset, .pattern = Stepped, .by = 1000, .inIntervals = true}})});

    add("priority-slow-lane", "Lane priority", "Slow lane",
        {firstRoads(5, {{Cycle, Each, Setting::ranged(2, 4)}, {Speed, Each, briskSpeeds}}, "fast"),
         oneInsideOfFive("fast", {{Cycle, Each, Setting::fixed(1)},
                                  {Speed, Each, Setting::ranged(1400, 2600)},
                                  {Interval, Each, Setting::ranged(800, 858)}})});
    add("priority-train-stall", "Lane priority", "Train stall",
        {allRails({.field = Counter, .pattern = Stepped, .by = -300})});
    add("priority-multi-train", "Lane priority", "Multi train", {allRails({Counter, Shared})});
    return all;
}

} // namespace

const std::map<std::string, Scenario>& standardScenarios() {
    static const std::map<std::string, Scenario> all = makeStandardScenarios();
    return all;
}

Project withStandardScenarios(Project project) {
    if (project.scenarios.empty()) {
        project.scenarios = standardScenarios();
        std::erase_if(project.scenarios,
                      [&](const auto& entry) { return chunksUsedBy(project, entry.second).empty(); });
    }
    return project;
}

} // namespace lanesmith
