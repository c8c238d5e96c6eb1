#undef _FORTIFY_SOURCE // It would define some of these functions too.

#include "tests/failing_disk/failing_disk.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cstdarg>
#include <filesystem>

namespace lanesmith::testing {
namespace {

std::string failingFolder;
std::atomic<const WriteStep*> failingStep = nullptr;
std::atomic<int> stillSpared = 0;
std::atomic<int> fullDescriptor = -1;

bool isFailing(std::string_view step) {
    const WriteStep* failing = failingStep;
    return failing != nullptr && failing->name == step;
}

bool fails(std::string_view step, const std::string& path) {
    if (!isFailing(step) || !path.starts_with(failingFolder) || stillSpared-- > 0) {
        return false;
    }
    errno = failingStep.load()->error;
    return true;
}

bool fails(std::string_view step, int descriptor) {
    std::error_code ignored;
    return isFailing(step) && (fcntl(descriptor, F_GETFL) & O_ACCMODE) != O_RDONLY &&
           fails(step, std::filesystem::read_symlink("/proc/self/fd/" + std::to_string(descriptor), ignored));
}

template <typename Function>
Function* real(const char* name) {
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

const char* fromEnvironment(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

const FailingDisk whenPreloaded(fromEnvironment("FAILING_FOLDER"), fromEnvironment("FAILING_STEP"));

} // namespace

FailingDisk::FailingDisk(const std::string& folder, const std::string& step, int spared) {
    failingFolder = folder;
    stillSpared = spared;
    const auto* found = std::ranges::find(writeSteps, step, &WriteStep::name);
    failingStep = found == writeSteps.end() ? nullptr : found;
}

FailingDisk::~FailingDisk() {
    failingStep = nullptr;
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
extern "C" {

int open(const char* path, int flags, ...) {
    va_list rest;
    va_start(rest, flags);
    const mode_t mode = (flags & O_CREAT) != 0 || (flags & O_TMPFILE) == O_TMPFILE ? va_arg(rest, mode_t) : 0;
    va_end(rest);
    return (flags & O_ACCMODE) != O_RDONLY && fails("open", path)
               ? -1
               : real<int(const char*, int, ...)>("open")(path, flags, mode);
}

ssize_t write(int descriptor, const void* bytes, size_t count) {
    static auto* const next = real<ssize_t(int, const void*, size_t)>("write");
    if (descriptor == fullDescriptor) {
        errno = ENOSPC;
        return -1;
    }
    if (fails("short write", descriptor)) {
        fullDescriptor = descriptor;
        return next(descriptor, bytes, count / 2);
    }
    return fails("write", descriptor) ? -1 : next(descriptor, bytes, count);
}

int fsync(int descriptor) {
    return fails("sync", descriptor) ? -1 : real<int(int)>("fsync")(descriptor);
}

int close(int descriptor) {
    static auto* const next = real<int(int)>("close");
    int full = descriptor;
    fullDescriptor.compare_exchange_strong(full, -1);
    const bool failed = fails("close", descriptor);
    const int result = next(descriptor);
    return failed ? -1 : result;
}

int rename(const char* from, const char* to) noexcept {
    return fails("rename", to) ? -1 : real<int(const char*, const char*)>("rename")(from, to);
}
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

} // namespace lanesmith::testing
