#pragma once

#include "core/model/chunk.h"
#include "core/run/lane_choice.h"
#include "core/world/faults.h"

namespace lanesmith {

/// Why a rule did not do all that it says.
struct RuleTrouble {
    enum class Kind {
        Overruled, ///< The chunk fixes a value that breaks the pattern. All the others are errors.
        TooFewLanes,
        UnknownChoice,
        NotARoad,
        NoSuchField,
        BadValue,
    };

    Kind kind = Kind::Overruled;
    int rule = 0;
    Field field = Field::Direction; ///< For `Overruled`, `NoSuchField` and `BadValue`.

    [[nodiscard]] bool isError() const { return kind != Kind::Overruled; }
    /// Such as "the chunk has too few lanes to choose from".
    [[nodiscard]] std::string cause() const;
    bool operator==(const RuleTrouble&) const = default;
};

/// Which lanes rules may change, and whether also where the chunk fixes a value.
struct RuleReach {
    LaneMask lanes = LaneMask().set();
    bool overrideFixed = false;
};

/// Fills `lanes` with those of the copy of `chunk` that has `seed`, as `rules` leave them.
/// What cannot be done is left undone, and the first error, or else the first overruling, is
/// returned. Allocates nothing if `lanes` has room.
std::optional<RuleTrouble> applyRules(std::span<const LaneRule> rules, const Chunk& chunk, Seed seed,
                                      RuledLanes& lanes, const RuleReach& reach = {});

/// The first fault among the `lanes` that `applyRules` has changed.
[[nodiscard]] std::optional<Fault> faultFromRules(const RuledLanes& lanes);

} // namespace lanesmith
