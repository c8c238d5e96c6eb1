#pragma once

#include "app/cli/command.h"
#include "core/analysis/roll_proof.h"
#include "core/format/project_folder.h"
#include "core/run/run_plan.h"

namespace lanesmith::cli {

[[nodiscard]] Exit exitFor(Severity worst);

/// Prints the diagnostics to standard error, and gives the exit status that the worst of them calls for.
Exit report(const Diagnostics& diagnostics);

/// The cause of a message about a project, which lists those that it has.
[[nodiscard]] std::string noSuchScenario(const Project& project, const std::string& id);

/// A chunk with the rules that apply to it.
struct LoadedChunk {
    Chunk chunk;
    Rules rules;
    Catalogue catalogue;
    Scenario scenario;        ///< That of `--scenario`, or one that changes nothing.
    std::optional<Ends> ends; ///< With `--scenario`, where a proof has its crossings begin and end.
};

/// Loads the chunk that the arguments name, and runs `command` on it unless it has errors.
[[nodiscard]] Exit withChunk(const Arguments& arguments,
                             Exit (*command)(const Arguments&, const LoadedChunk&));

/// Reads a project's folder, its `project.json`, or else a pack. A project is not yet vetted.
[[nodiscard]] Parsed<ProjectFolder> loadProjectOrPack(const std::filesystem::path& path);

/// Loads and vets the scenario that the arguments name, and runs `command` on it unless it has errors.
[[nodiscard]] Exit withScenario(const Arguments& arguments,
                                Exit (*command)(const Arguments&, const SharedPlan&));

} // namespace lanesmith::cli
