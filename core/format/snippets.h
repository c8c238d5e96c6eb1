#pragma once

#include "core/format/diagnostic.h"
#include "core/model/lane.h"

// JSON that is not a file: lanes on the clipboard, and properties in a text box.
#include "core/model/catalogue.h"

namespace lanesmith {

/// Text that is also a chunk file.
[[nodiscard]] std::string writeLanes(std::vector<Lane> lanes, int width, const Catalogue& catalogue = {});

/// Reads a whole chunk file, a list of lanes, or lines copied from the middle of a file.
/// `name` is what diagnostics call the text. `withLanesInserted` fits the lanes to another width.
[[nodiscard]] Parsed<std::vector<Lane>> readLanes(std::string_view text, const std::string& name,
                                                  const Catalogue& catalogue = {});

/// The `properties` among the extras of a chunk or a lane, laid out for editing; empty if there are none.
[[nodiscard]] std::string propertiesText(const Extras& extras);

/// The extras with their `properties` replaced by a JSON object. Blank text or `{}` removes them.
[[nodiscard]] Parsed<Extras> withProperties(Extras extras, std::string_view text);

} // namespace lanesmith
