#pragma once

#include "core/api/godot/extension/script_class.h"
#include "core/api/lanesmith.h"

namespace lanesmith::godot {

/// The class `Lanesmith`, which has the enums and what belongs to no handle.
struct Library {};

/// A script gets an event and its detail as one.
struct Event : ls_event, ls_event_detail {};

struct LastChance {
    std::int64_t tick = 0;
    std::vector<std::shared_ptr<ls_hint>> hops;
};

void bindConstants();
void bindValues();
void bindHandles();

} // namespace lanesmith::godot
