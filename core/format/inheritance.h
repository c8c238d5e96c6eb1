#pragma once

#include "core/format/json.h"

// A lane or a layer that follows a type is written as what it changes about that type, much as a JSON merge
// patch is. See "Things and lane types" in docs/files.md.

namespace lanesmith {

/// The same with its `layers` as an object, under their keys. A change can then name the one that it is to.
[[nodiscard]] Json withLayersByKey(Json lane);
[[nodiscard]] Json withLayersInAList(Json lane);

/// The keys in which `own` differs from `base`, with null for each that it lacks.
[[nodiscard]] Json changesTo(const Json& base, const Json& own);

/// Undoes `changesTo`. A null that meets nothing is kept, since a layer's own type may have that key.
[[nodiscard]] Json withChanges(Json base, const Json& changes);

/// Of the object itself and of its pulse.
[[nodiscard]] Json withoutNulls(Json object);

} // namespace lanesmith
