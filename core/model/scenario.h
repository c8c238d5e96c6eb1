#pragma once

#include "core/model/lane_rule.h"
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

    FairMode fair = FairMode::Off;
    std::optional<std::int64_t> minWindowMs; ///< The project's, if left out.
    int fairRolls = 64;                      ///< To keep for each chunk.
    int fairEntries = 4;                     ///< At which each roll is tried, if it is only sampled.
    Extras extras;

    [[nodiscard]] bool isFinite() const { return pool.empty(); }
    [[nodiscard]] bool vetsRolls() const { return fair != FairMode::Off; }
    [[nodiscard]] bool isProven() const { return fair == FairMode::Proven; }
    bool operator==(const Scenario&) const = default;
};

/// The roll seeds that a fair scenario may use, by chunk id.
using FairRolls = std::map<std::string, std::vector<Seed>>;

} // namespace lanesmith
