#pragma once

#include "core/model/lane_rule.h"
#include "core/model/level.h"
#include "core/model/rule_overrides.h"
#include "core/model/scatter_rule.h"
#include "core/model/units.h"

#include <map>

namespace lanesmith {

/// The chunks with a tag, or the one with an id. The last entry that matches a chunk gives its weight.
struct PoolEntry {
    std::string tag;
    std::string chunk;
    int weight = 1; ///< 0 leaves the chunks out.
    Extras extras;

    bool operator==(const PoolEntry&) const = default;
};

struct CurveKey {
    Row row = 0;
    int difficulty = 1;
    Extras extras;

    bool operator==(const CurveKey&) const = default;
};

/// Which rolls a scenario serves. See docs/proof.md.
enum class FairMode {
    Off,
    Sampled, ///< Those that are fair at a few entries.
    Proven,  ///< Those that are fair at every entry, in a world that loops.
};

/// A stretch of a run with chunks and a look of its own. See docs/stages.md.
struct ScenarioStage {
    std::string name;
    Row rows = 40;
    std::string theme;
    std::string transition; ///< The id of a chunk that leads into it.
    // Unless they are empty, these stand in for the scenario's.
    std::vector<PoolEntry> pool;
    std::vector<CurveKey> curve;    ///< Its rows count from the stage's first.
    std::vector<std::string> props; ///< The names of the combinations that its slots may show.
    // These follow the scenario's.
    std::vector<LaneRule> rules;
    std::vector<ScatterRule> scatter;
    Extras extras;

    bool operator==(const ScenarioStage&) const = default;
};

/// How chunks make up a run. See docs/scenarios.md.
struct Scenario {
    std::string name;
    std::string type;      ///< The first level of the menu.
    std::string variation; ///< The second.
    std::string theme;     ///< An id. Empty for the project's.
    int safeRows = 3;      ///< Open grass before the first chunk. The player starts on row 0.
    int activeChunks = 6;

    std::vector<std::string> sequence; ///< Chunk ids: the opening or, without a pool, the whole course.
    std::vector<PoolEntry> pool;
    std::vector<CurveKey> curve; ///< By rising row. Without keys, difficulty plays no part.
    int variance = 1;

    std::vector<LaneRule> rules;
    std::vector<ScatterRule> scatter;

    std::vector<ScenarioStage> stages;
    bool loopStages = false; ///< Otherwise the last goes on for ever.

    RuleOverrides overrides;
    bool scrollLine = true;
    std::optional<Level> level;

    FairMode fair = FairMode::Off;
    std::optional<std::int64_t> minWindowMs; ///< The project's, if left out.
    int fairRolls = 64;                      ///< To keep for each chunk.
    int fairEntries = 4;                     ///< At which each roll is tried, if it is only sampled.
    Extras extras;

    [[nodiscard]] bool isFinite() const {
        return pool.empty() &&
               std::ranges::all_of(stages, [](const ScenarioStage& stage) { return stage.pool.empty(); });
    }
    /// Of its own, or in a stage.
    [[nodiscard]] bool hasCurve() const {
        return !curve.empty() ||
               std::ranges::any_of(stages, [](const ScenarioStage& stage) { return !stage.curve.empty(); });
    }
    /// Null unless it is one, which takes a finite course.
    [[nodiscard]] const Level* asLevel() const { return level && isFinite() ? &*level : nullptr; }
    /// Whether its world repeats, which is what lets a proof take in every tick.
    [[nodiscard]] bool loops() const { return isProven() || asLevel() != nullptr; }
    [[nodiscard]] bool vetsRolls() const { return fair != FairMode::Off; }
    [[nodiscard]] bool isProven() const { return fair == FairMode::Proven; }
    bool operator==(const Scenario&) const = default;
};

/// The project's rules as the scenario has them. Without a scroll line, its speed is nothing.
[[nodiscard]] inline Rules rulesIn(const Scenario& scenario, const Rules& ofProject) {
    Rules rules = scenario.overrides.appliedTo(ofProject);
    if (!scenario.scrollLine) {
        rules.scrollGears = {ScrollGear()};
    }
    return rules;
}

/// A chunk in one stage of a scenario. Without stages, that is number 0.
struct Serving {
    Serving() = default;
    Serving(std::string chunk, int stage = 0) : stage(stage), chunk(std::move(chunk)) {}
    Serving(const char* chunk) : chunk(chunk) {}

    int stage = 0;
    std::string chunk; ///< An id.

    auto operator<=>(const Serving&) const = default;
};

/// The roll seeds that a fair scenario may use.
using FairRolls = std::map<Serving, std::vector<Seed>>;

} // namespace lanesmith
