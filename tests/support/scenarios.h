#pragma once

#include "core/format/project_folder.h"
#include "core/run/run_plan.h"

namespace lanesmith::testing {

/// A scenario, from the keys of its file less the format. Throws if that cannot be read.
[[nodiscard]] Scenario scenarioOf(std::string_view keys);

/// A project with the scenario "s", and chunks given by the JSON of their lanes. Each has the tag "t".
/// It has the item tables "coins" and "checkpoint".
[[nodiscard]] Project projectOf(std::string_view scenarioKeys,
                                const std::map<std::string, std::string>& chunks);

/// sample_chunks, read once.
[[nodiscard]] const ProjectFolder& samplesAsRead();
/// The same with their rolls proven, which takes minutes under the sanitizers.
[[nodiscard]] const ProjectFolder& vettedSamples();

} // namespace lanesmith::testing
