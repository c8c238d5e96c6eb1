#pragma once

#include "app/cli/command.h"
#include "core/format/diagnostic.h"
#include "core/model/chunk.h"
#include "core/model/rules.h"

namespace lanesmith::cli {

[[nodiscard]] Exit exitFor(Severity worst);

/// Prints the diagnostics to standard error, and gives the exit status that the worst of them calls for.
Exit report(const Diagnostics& diagnostics);

/// Loads a chunk with the rules that apply to it, and runs `command` on it unless it has errors.
[[nodiscard]] Exit withChunk(const Arguments& arguments,
                             Exit (*command)(const Arguments&, const Chunk&, const Rules&));

} // namespace lanesmith::cli
