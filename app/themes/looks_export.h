#pragma once

#include "app/document/pack_export.h"

namespace lanesmith {

/// Adds to the pack the looks and sounds of the built-in theme and of each of `folder`'s, and what is wrong
/// with them. See "Exporting" in docs/themes.md.
void addLooks(PreparedPack& pack, const ProjectFolder& folder, const std::stop_token& stop = {});

} // namespace lanesmith
