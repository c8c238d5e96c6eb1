#pragma once

#include "core/format/attempt_json.h"
#include "core/format/replay_file.h"

// What the playtest page downloads: every run that one browser has kept.

namespace lanesmith {

namespace limits {

inline constexpr FileLimits playtest{64 * mebibyte, pack.nesting + 3};
inline constexpr std::size_t maxExports = 1000;
inline constexpr std::size_t maxRunsOfExport = 100'000;
/// Of all of a file's runs together, which keeps their check to about a minute.
inline constexpr Tick maxPlaytestTicks{std::int64_t{ticksPerSecond} * 60 * 60 * 1000};
inline constexpr std::size_t maxLabelBytes = 1024;
inline constexpr Range ratings{1, 5};

} // namespace limits

struct TesterRun : Recording {
    std::string key;    ///< The same in every file that holds this run. Empty for a replay's.
    std::string tester; ///< It may be empty.
    int rating = 0;     ///< 0 if they gave none.
    std::string played; ///< When, by the tester's clock, in ISO 8601. It may be empty.
};

struct PlaytestFile {
    struct Export {
        Project pack;
        std::vector<TesterRun> runs;
    };

    std::vector<Export> exports;
    bool isReplay = false;
};

/// Also for "a.playtest (2).json", as a browser names a second download.
[[nodiscard]] bool isNamedAsPlaytest(const std::filesystem::path& path);

[[nodiscard]] std::string writePlaytest(const PlaytestFile& playtest);

/// Reads a replay too, as one export with one run. Its runs are safe to play, but may not end as they say.
[[nodiscard]] Parsed<PlaytestFile> readPlaytest(std::string_view text, const std::string& file);
[[nodiscard]] Parsed<PlaytestFile> loadPlaytest(const std::filesystem::path& path);

/// "export 1: run 3", for a diagnostic. Empty in a replay.
[[nodiscard]] std::string placeOfRun(const PlaytestFile& playtest, std::size_t exportIndex, std::size_t run);

} // namespace lanesmith
