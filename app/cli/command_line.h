#pragma once

#include "app/cli/command.h"

namespace lanesmith::cli {

[[nodiscard]] Exit runCommandLine(int argc, char** argv);

} // namespace lanesmith::cli
