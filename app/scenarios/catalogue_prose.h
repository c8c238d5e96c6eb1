#pragma once

#include "app/scenarios/sentence.h"
#include "core/edit/patch.h"

namespace lanesmith {

/// The project's lane types and things: their names, their looks, and the figures that they state.
void describeCatalogue(Prose& prose, Patch& draft, const Project& project);

} // namespace lanesmith
