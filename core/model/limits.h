#pragma once

#include "core/model/setting.h"

#include <cstddef>
#include <cstdint>

/// Limits that are not a property of one lane field; those are in the table of `field.h`.
namespace lanesmith::limits {

inline constexpr int minWidth = 3;
inline constexpr int maxWidth = 64;
inline constexpr int maxLanes = 256;
inline constexpr int maxCycle = 16;
inline constexpr int maxLayers = 16; ///< On one lane, beside its own objects.
/// Of things, of lane types, of declared properties, and of the options of one.
inline constexpr int maxDefinitions = 256;
inline constexpr std::size_t maxNameBytes = 64;
inline constexpr int maxDifficulty = 1'000'000;
inline constexpr std::int64_t maxInterval = 180'000;
/// Keeps the fastest speed times any tick inside 64 bits.
inline constexpr std::int64_t maxTick = 10'000'000'000'000;

// Scenarios and spawns.
inline constexpr int maxListed = 1000; ///< In a sequence, pool, curve or item table, or of tables.
inline constexpr int maxRules = 64;    ///< In a scenario or a stage, and assignments in a rule.
inline constexpr int maxWeight = 1'000'000;
inline constexpr int maxItemValue = 1'000'000;
inline constexpr std::int64_t maxCurveRow = 1'000'000;
inline constexpr std::int64_t maxIntervalsApart = 100'000; ///< In thousandths.
inline constexpr int maxStages = 32;
inline constexpr int maxGoals = 10; ///< The best order of them is searched for.
inline constexpr int maxLevelRows = 512;
inline constexpr int maxLives = 99;
inline constexpr int maxParTimes = 3;
inline constexpr std::int64_t maxLevelSeed = 1'000'000'000;
inline constexpr std::int64_t maxTimeLimit = 180'000;
inline constexpr std::int64_t maxParTime = 1'080'000;
inline constexpr int maxActiveChunks = 64;
inline constexpr int maxFairRolls = 1024;
inline constexpr int maxFairEntries = 64;
inline constexpr int maxOnLane = 64; ///< Spawn points, and prop slots.
inline constexpr int maxLogTiles = 256;
inline constexpr int maxScatterRules = 16;
inline constexpr int maxScatterCount = 64;
inline constexpr int maxScatterAttempts = 64;
/// Where props and scenery may stand: on the field, or beside it.
inline constexpr Range columnsAround{-maxWidth, maxWidth + maxWidth};

inline constexpr std::size_t mebibyte = std::size_t{1} << 20;

struct FileLimits {
    std::size_t bytes;
    std::size_t nesting;
};

inline constexpr FileLimits sourceFile{4 * mebibyte, 64};
/// A pack holds each file three levels down, and one nested to the limit must still fit.
inline constexpr FileLimits pack{256 * mebibyte, sourceFile.nesting + 3};

/// Objects keep their keys in order, which makes each insertion a linear search.
inline constexpr std::size_t maxKeysInObject = 10'000;

} // namespace lanesmith::limits
