#pragma once

#include "core/proof/leg.h"

namespace lanesmith {

/// Some columns of a passage's first row, over some ticks.
struct Entries {
    Columns columns;
    TickSpan ticks;

    bool operator==(const Entries&) const = default;
};

/// Covers the entries with legs that have `slack`, and gives the first that no path serves. Nothing means
/// that every one of them is served, unless it was stopped. The legs are appended to `legs`, if there is such
/// a list.
[[nodiscard]] std::optional<Entry> firstUnserved(const Passage& passage, const Entries& entries, Tick slack,
                                                 std::vector<Leg>* legs = nullptr);

/// The most slack that any path gives one entry, up to `most`. Below 0 if there is no path.
[[nodiscard]] Tick slackAt(const Passage& passage, const Entry& entry, Tick most = maxSlack);

struct Narrowest {
    Entry entry;
    Tick slack; ///< Below 0 if there is no path.

    bool operator==(const Narrowest&) const = default;
};

/// The first of the entries that have the least slack. There must be one.
[[nodiscard]] Narrowest narrowestOf(const Passage& passage, const Entries& entries);

} // namespace lanesmith
