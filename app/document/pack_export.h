#pragma once

#include "core/analysis/check.h"

// Exporting is in two steps, so that a dialog can show what is wrong before anything is written.

namespace lanesmith {

struct PreparedPack {
    Project project;   ///< Just what the pack will hold.
    Problems problems; ///< With that, the gravest first.
    /// For the folder beside it, if they are wanted. The manifest comes last.
    std::vector<SourceFile> looks;

    /// Errors in the design can be forced. A file that was refused cannot: the pack would lack it.
    [[nodiscard]] bool mayBeWritten(bool forced) const;
};

/// The ids of the scenarios to choose from.
[[nodiscard]] std::vector<std::string> exportableScenarios(const Project& project);

/// Vets and checks the chosen scenarios and the chunks that they use or, with none chosen, the whole project.
/// This searches, so a window calls it off its own thread. Nothing if stopped.
[[nodiscard]] std::optional<PreparedPack> preparePack(ProjectFolder folder,
                                                      const std::set<std::string>& scenarios,
                                                      const std::stop_token& stop = {},
                                                      const Progress& progress = {});

/// "game.looks" for "game.pack.json".
[[nodiscard]] std::filesystem::path looksFolderOf(const std::filesystem::path& pack);

struct ExportResult {
    Diagnostics diagnostics;                 ///< The pack's problems, and then why writing failed if it did.
    std::optional<std::size_t> bytesWritten; ///< Empty if no pack was written.
    std::string contentHash;
};

[[nodiscard]] ExportResult exportPack(const PreparedPack& pack, const std::filesystem::path& output,
                                      bool forced);

/// Both steps, for the whole project.
[[nodiscard]] ExportResult exportPack(ProjectFolder folder, const std::filesystem::path& output);

} // namespace lanesmith
