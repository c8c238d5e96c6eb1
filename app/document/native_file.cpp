#include "app/document/native_file.h"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <cerrno>
#include <utility>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace lanesmith {
namespace {

template <typename Result>
Result checked(Result result) {
    if (result < 0) {
        throw std::system_error(errno, std::generic_category());
    }
    return result;
}

#ifdef _WIN32
int createNew(const std::filesystem::path& path) {
    return _wopen(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_BINARY | O_NOINHERIT, S_IREAD | S_IWRITE);
}

int mayWrite(const std::filesystem::path& path) {
    return _waccess(path.c_str(), 2);
}

int fsync(int descriptor) {
    return _commit(descriptor);
}
#else
int createNew(const std::filesystem::path& path) {
    return open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
}

int mayWrite(const std::filesystem::path& path) {
    return access(path.c_str(), W_OK);
}
#endif

} // namespace

NativeFile::NativeFile(const std::filesystem::path& path) : m_descriptor(checked(createNew(path))) {}

NativeFile::~NativeFile() {
    if (m_descriptor >= 0) {
        close(m_descriptor);
    }
}

void NativeFile::write(std::string_view bytes) const {
    constexpr std::size_t mostAtOnce = 1 << 30;
    while (!bytes.empty()) {
        const auto count = static_cast<unsigned>(std::min(bytes.size(), mostAtOnce));
        if (const auto written = ::write(m_descriptor, bytes.data(), count); written >= 0 || errno != EINTR) {
            bytes.remove_prefix(checked(written));
        }
    }
}

void NativeFile::syncAndClose() {
    // EINVAL is from a file system that cannot sync at all, and says nothing of this file.
    if (const int result = fsync(m_descriptor); result == 0 || errno != EINVAL) {
        checked(result);
    }
    checked(close(std::exchange(m_descriptor, -1)));
}

void requireWritable(const std::filesystem::path& file) {
    checked(mayWrite(file));
}

void syncFolder([[maybe_unused]] const std::filesystem::path& folder) {
#ifndef _WIN32
    if (const int descriptor = open(folder.c_str(), O_RDONLY | O_CLOEXEC); descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
#endif
}

} // namespace lanesmith
