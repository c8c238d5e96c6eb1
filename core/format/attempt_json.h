#pragma once

#include "core/format/reader.h"
#include "core/world/attempt.h"

// What replays, saved runs and ghost files have in common.

namespace lanesmith {

namespace limits {

/// These keep the check of any replay to a few seconds.
inline constexpr Tick maxReplayTicks{ticksPerSecond * 60 * 60 * 24};
inline constexpr std::int64_t maxReplayHops = 500'000;
inline constexpr Row maxStartRow = 1'000'000;
inline constexpr std::size_t maxNoteBytes = 65'536;
inline constexpr FileLimits replay{32 * mebibyte, pack.nesting + 1};

} // namespace limits

/// Sixteen hexadecimal digits.
[[nodiscard]] std::string hashText(std::uint64_t hash);
[[nodiscard]] std::uint64_t readHash(const ValueReader& value);

/// A seed from its decimal digits, which are all that `text` may hold.
[[nodiscard]] std::optional<Seed> seedFromText(std::string_view text);

[[nodiscard]] Tick readTickWithin(const ValueReader& value, Tick first, Tick last);
/// A list of exactly as many values as there are `names`, which messages use.
[[nodiscard]] std::vector<ValueReader> readTuple(const ValueReader& value, std::size_t size,
                                                 std::string_view names);

/// "finished", "stopped", or the name of the death.
[[nodiscard]] std::string_view endingOf(const Outcome& outcome);
[[nodiscard]] Json outcomeJson(const Outcome& outcome);
[[nodiscard]] Outcome readOutcome(const ValueReader& value, Tick firstTick);

/// An attempt's keys stand among those of its file. `width` is of the field that it may start on.
void addAttempt(const Attempt& attempt, Json& json);
[[nodiscard]] Attempt readAttempt(ObjectReader& object, int width);

} // namespace lanesmith
