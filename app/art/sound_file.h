#pragma once

#include "app/art/file_stamps.h"
#include "core/model/limits.h"
#include "core/model/theme.h"

#include <memory>

namespace lanesmith {

inline constexpr int sampleRate = 44'100;

/// One channel at `sampleRate`, from -1 to 1.
using Samples = std::vector<float>;
using SharedSamples = std::shared_ptr<const Samples>;

/// One for each of `soundNames`, or null where the built-in sound stays.
using OwnSounds = std::array<SharedSamples, soundNames.size()>;

namespace limits {

inline constexpr FileLimits soundFile{16 * mebibyte, 0};
inline constexpr int maxSoundSeconds = 10;
inline constexpr Range soundRates{1000, 768'000};
/// In all its channels together, since a small Ogg file can hold a great many.
inline constexpr std::int64_t maxSoundSamples = 32'000'000;

} // namespace limits

/// Whether its ending is one of those that `loadSound` reads.
[[nodiscard]] bool isSoundFile(const std::filesystem::path& path);

struct SoundFile {
    SharedSamples samples; ///< Never empty.
    std::string failure;   ///< Without samples. It follows the file's name, as in "has no sound in it".
    FileStamps stamps;
};

/// It never throws. It can take a second, so a window calls it off its thread.
[[nodiscard]] SoundFile loadSound(const std::filesystem::path& file);

} // namespace lanesmith
