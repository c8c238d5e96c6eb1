#pragma once

#include <filesystem>
#include <string_view>

// The system's own calls, unbuffered, so that no failure can hide. Each throws `std::system_error`.

namespace lanesmith {

/// A new file, open for writing.
class NativeFile {
public:
    /// Fails if the name is taken.
    explicit NativeFile(const std::filesystem::path& path);
    NativeFile(const NativeFile&) = delete;
    NativeFile& operator=(const NativeFile&) = delete;
    ~NativeFile();

    void write(std::string_view bytes) const;
    /// A network drive may say only now that it is full.
    void syncAndClose();

private:
    int m_descriptor;
};

void requireWritable(const std::filesystem::path& file);

/// Has a new name in the folder outlast a power cut, where the file system can. It never fails.
void syncFolder(const std::filesystem::path& folder);

} // namespace lanesmith
