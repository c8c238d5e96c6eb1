#pragma once

#include "core/analysis/memo.h"
#include "core/model/hop.h"
#include "core/run/run_plan.h"
#include "core/world/terrain.h"

// The solver's own way through a level. The plan must be of one, and free of errors.
namespace lanesmith {

/// One thing that a trip can be for.
struct Destination {
    std::optional<int> slot; ///< Nothing for the finish of a level without slots.
    Terrain terrain;         ///< The whole course, with a hedge that is open at that slot alone.
};

[[nodiscard]] std::vector<Destination> destinationsOf(const SharedPlan& plan);
/// The fastest trip found from the start, if that is in time. It begins at `tick`.
[[nodiscard]] std::optional<Route> tripTo(const Destination& destination, const RunPlan& plan, Tick tick,
                                          const std::stop_token& stop = {});

/// The fastest trips, in the order of slots that finishes first. Nothing if none finishes.
[[nodiscard]] std::optional<Route> bestRunOf(const SharedPlan& plan, const std::stop_token& stop = {});
/// When that finishes in the simulation.
[[nodiscard]] std::optional<Tick> bestTimeOf(const SharedPlan& plan, const std::stop_token& stop = {});

/// Six, four and two and a half times that, in whole seconds.
[[nodiscard]] std::vector<Tick> parTimesFor(Tick best);

/// With all that decides what can be done in the level.
[[nodiscard]] Question questionAboutLevel(std::string_view topic, const SharedPlan& plan);

} // namespace lanesmith
