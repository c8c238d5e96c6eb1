#pragma once

#include "app/document/pack_export.h"

// A playtest as one web page: the player that app/web builds, with a game put into it.

namespace lanesmith {

/// What the designer lets testers have after a death.
struct PageOffers {
    bool rewind = true;
    bool advice = true;
};

/// Why no page can be made, and what mends that. Nothing if the player is there.
[[nodiscard]] std::optional<Diagnostic> playerProblem();

/// Adds all that a page carries beside its pack. This searches, so a window calls it off its own thread.
void addPageFiles(PreparedPack& pack, const ProjectFolder& folder, const std::stop_token& stop = {});

/// `pack` has been through `addPageFiles`.
[[nodiscard]] ExportResult exportPage(const PreparedPack& pack, PageOffers offers,
                                      const std::filesystem::path& output, bool forced);

} // namespace lanesmith
