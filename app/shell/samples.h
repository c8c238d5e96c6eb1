#pragma once

#include "core/format/diagnostic.h"

#include <QString>

namespace lanesmith {

/// Where the user's own copy of the sample project goes.
[[nodiscard]] QString samplesFolder();

/// Writes the samples that the program carries into `folder`, unless a project is there already.
[[nodiscard]] Diagnostics copySamplesTo(const QString& folder);

} // namespace lanesmith
