#pragma once

#include "core/model/rules.h"
#include "core/world/rolled_lane.h"

namespace lanesmith {

/// Makes `seen`, which is a copy of `lane`, what someone would expect who looked at `tick`: it keeps only the
/// objects that were then in the logical view, and a train whose light had come on. The rhythm of a pulse is
/// taken to be plain.
void forgetWhatIsUnseen(RolledLane& seen, const RolledLane& lane, Tick tick, const Rules& rules);

} // namespace lanesmith
