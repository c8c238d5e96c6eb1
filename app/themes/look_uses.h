#pragma once

#include "core/model/project.h"
#include "core/world/objects.h"

namespace lanesmith {

/// One sort of object that a project has.
struct LookUse {
    ObjectKind kind = ObjectKind::Scenery;
    Role role = Role::Blocks;
    Distance length = oneTile;
    bool moves = false;

    /// Round x = 0, and heading for higher columns. It refers to `key`.
    [[nodiscard]] WorldObject objectOf(std::string_view key) const;
    auto operator<=>(const LookUse&) const = default;
};

/// By the key of the look that they ask for.
using LookUses = std::map<std::string, std::set<LookUse>, std::less<>>;

/// Going by one roll of each chunk.
[[nodiscard]] LookUses lookUsesOf(const Project& project);

/// The project's first, or else what is usual for such a key.
[[nodiscard]] LookUse typicalUseOf(std::string_view key, const LookUses& uses);

[[nodiscard]] bool isGroundKey(std::string_view key);

} // namespace lanesmith
