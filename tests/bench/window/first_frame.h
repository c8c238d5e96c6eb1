#pragma once

#include <QString>

namespace lanesmith::bench {

/// Has the benchmark program call `showFirstFrame` with the next argument, and end.
inline constexpr const char* firstFrameFlag = "--first-frame";

/// Opens the editor on `project` or, if that is empty, a bare Qt Quick 3D window of the same size.
/// Prints a line for each frame, "whole" if it has every panel, and then the peak of resident memory in MB
/// once it is at rest.
void showFirstFrame(const QString& project);

/// Returns once the process has used next to no CPU for a while.
void waitUntilAtRest();

} // namespace lanesmith::bench
