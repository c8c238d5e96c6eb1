#pragma once

#include <algorithm>
#include <filesystem>
#include <map>

namespace lanesmith {

/// Some files as they were just before they were read or missed.
class FileStamps {
public:
    void note(const std::filesystem::path& file) { m_stamps[file] = stampOf(file); }
    void note(const FileStamps& others) { m_stamps.insert(others.m_stamps.begin(), others.m_stamps.end()); }

    [[nodiscard]] auto begin() const { return m_stamps.begin(); }
    [[nodiscard]] auto end() const { return m_stamps.end(); }

    [[nodiscard]] bool areOutdated() const {
        return std::ranges::any_of(m_stamps,
                                   [](const auto& entry) { return stampOf(entry.first) != entry.second; });
    }

private:
    using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;

    [[nodiscard]] static Stamp stampOf(const std::filesystem::path& file) {
        std::error_code ignored;
        return {last_write_time(file, ignored), file_size(file, ignored)};
    }

    std::map<std::filesystem::path, Stamp> m_stamps;
};

} // namespace lanesmith
