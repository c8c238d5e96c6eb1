#pragma once

#include "core/format/reader.h"
#include "core/model/catalogue.h"

namespace lanesmith {

/// From the keys `things` and `lane_types`.
[[nodiscard]] Catalogue readCatalogue(ObjectReader& object);
void addCatalogue(Json& json, const Catalogue& catalogue);

} // namespace lanesmith
