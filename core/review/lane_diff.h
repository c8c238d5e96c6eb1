#pragma once

#include "core/model/catalogue.h"
#include "core/model/chunk.h"
#include "core/review/alterations.h"

#include <optional>

namespace lanesmith {

enum class Fate {
    Added,
    Removed,
    Changed,
    Moved,    ///< Of a lane, and nothing else about it.
    Affected, ///< Of a scenario that is as it was, but for its proof.
};

/// "added".
[[nodiscard]] std::string_view nameOf(Fate fate);

/// What has become of the lane with one key.
struct LaneDiff {
    std::int64_t key = 0;
    Fate fate = Fate::Changed;
    std::optional<int> was; ///< Its index before.
    std::optional<int> now;
    bool hasMoved = false; ///< Past others, and not only along with them.
    Alterations alterations;

    [[nodiscard]] int index() const { return now ? *now : *was; }
    bool operator==(const LaneDiff&) const = default;
};

/// Only the lanes that differ, from the player outward. A lane is what it comes to, so spelling out a default
/// is no change, and a change to the type that it follows is one.
[[nodiscard]] std::vector<LaneDiff> lanesBetween(const Chunk& before, const Chunk& after);

/// An earlier version, to be put back in a project whose lane types may have changed since. A lane that its
/// type would change again follows it no more.
[[nodiscard]] Chunk asItWas(Chunk before, const Catalogue& catalogue);

/// With that lane as and where it was in `before`, or without it if it was not there.
[[nodiscard]] Chunk withLaneTakenBack(Chunk chunk, const Chunk& before, const LaneDiff& diff,
                                      const Catalogue& catalogue);

} // namespace lanesmith
