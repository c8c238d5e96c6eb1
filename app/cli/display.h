#pragma once

#include "app/cli/command.h"

#include <functional>

namespace lanesmith::cli {

/// Runs `command` within a GUI application. With no display, says so and ends the program instead.
[[nodiscard]] Exit withDisplay(const Arguments& arguments, const std::function<Exit()>& command);

} // namespace lanesmith::cli
