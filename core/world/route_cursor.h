#pragma once

#include "core/model/hop.h"

#include <algorithm>
#include <optional>
#include <span>

namespace lanesmith {

/// Reads a route one tick at a time, for whatever plays it. The route must outlive it.
class RouteCursor {
public:
    /// Passes over the hops up to and including `now`.
    RouteCursor(const Route& route, Tick now)
        : m_ahead(std::ranges::upper_bound(route, now, {}, &TimedHop::tick), route.end()), m_now(now) {}

    [[nodiscard]] bool atEnd() const { return m_ahead.empty(); }

    /// Moves on a tick, and gives its hop: the first, if it has several.
    [[nodiscard]] std::optional<Hop> next() {
        m_now += oneTick;
        if (!isDue()) {
            return std::nullopt;
        }
        const Hop hop = m_ahead.front().hop;
        while (isDue()) {
            m_ahead = m_ahead.subspan(1);
        }
        return hop;
    }

private:
    [[nodiscard]] bool isDue() const { return !atEnd() && m_ahead.front().tick <= m_now; }

    std::span<const TimedHop> m_ahead;
    Tick m_now;
};

} // namespace lanesmith
