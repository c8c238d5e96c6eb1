#pragma once

#include "core/edit/patch.h"

// How lanes and layers keep in step with the lane types and things that they follow.

namespace lanesmith {

/// A lane or a layer that changes nothing about its definition, which the catalogue must have.
[[nodiscard]] Lane laneOfType(const std::string& id, const Catalogue& catalogue);
[[nodiscard]] Layer layerOfThing(const std::string& id, const Catalogue& catalogue);

/// The same, with nothing to follow.
template <std::derived_from<Layer> T>
[[nodiscard]] T detached(T layer) {
    layer.type.clear();
    layer.inherited.clear();
    return layer;
}

/// The same, with none of its lanes or their layers following anything.
[[nodiscard]] Chunk detached(Chunk chunk);

/// Takes what the catalogue now says, and keeps what the lane changes about that. A lane or a layer whose
/// definition has gone stays as it is, and follows nothing.
[[nodiscard]] Lane following(Lane lane, const Catalogue& catalogue);

/// `patch`, and all that follows from it: one step changes a definition and every lane that uses it.
[[nodiscard]] Patch withFollowers(Patch patch, const Project& project);

/// The keys, as files spell them, in which one layer of a lane differs from what it follows.
/// Where it stands is no difference from a definition that does not say.
[[nodiscard]] std::vector<std::string> changedKeysOf(const Lane& lane, int layer);

} // namespace lanesmith
