#pragma once

#include <array>
#include <cerrno>
#include <string>

// A library that stands between a program and the system, and fails one step of writing in one folder.
// A test links it, or preloads it into another program with FAILING_FOLDER and FAILING_STEP set.

namespace lanesmith::testing {

struct WriteStep {
    const char* name;
    int error; ///< Each has its own, so that a message shows which step it came from.
};

/// A short write takes half, and the disk is full after that. Closing is where a network drive flushes.
inline constexpr std::array<WriteStep, 6> writeSteps{{{"open", EACCES},
                                                      {"write", EFBIG},
                                                      {"short write", ENOSPC},
                                                      {"sync", EIO},
                                                      {"close", EDQUOT},
                                                      {"rename", EROFS}}};

/// While this lasts, the step fails for every file under `folder` but the first `spared`.
class FailingDisk {
public:
    FailingDisk(const std::string& folder, const std::string& step, int spared = 0);
    FailingDisk(const FailingDisk&) = delete;
    FailingDisk& operator=(const FailingDisk&) = delete;
    ~FailingDisk();
};

} // namespace lanesmith::testing
