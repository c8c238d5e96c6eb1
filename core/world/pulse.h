#pragma once

#include "core/model/preset.h"
#include "core/model/units.h"
#include "core/world/loop.h"

namespace lanesmith {

/// When an object is on: while `(offset + t) mod period < on`. One that has no pulse has a steady one.
struct Pulse {
    Tick period = oneTick;
    Tick on = oneTick;
    Tick offset;
    Tick warn; ///< How long before each dangerous change it gives notice.
    LoopFit fit;

    [[nodiscard]] constexpr bool isSteady() const { return on >= period; }
    [[nodiscard]] constexpr bool switches() const { return on > Tick(0) && !isSteady(); }

    [[nodiscard]] constexpr bool isOnAt(Tick tick) const {
        return isSteady() || floorMod(offset + fit.ownAt(tick), period) < on;
    }

    /// On just when this one is off.
    [[nodiscard]] constexpr Pulse opposite() const { return {period, period - on, offset - on, warn, fit}; }

    /// On just when an object with this pulse and `role` is a danger, or is in the way.
    [[nodiscard]] constexpr Pulse dangerAs(Role role) const {
        return role == Role::Bears ? opposite() : *this;
    }

    /// The whole of the spell in which it is on at `tick`, or else of the next.
    [[nodiscard]] constexpr TickSpan spellFrom(Tick tick) const {
        if (!switches()) {
            return isSteady() ? always : never;
        }
        const Tick own = fit.ownAt(tick);
        const Tick into = floorMod(offset + own, period);
        const Tick begin = own - into + (into < on ? Tick(0) : period);
        return {fit.worldAt(begin), fit.worldAt(begin + on)};
    }

    /// The first stretch of `ticks` in which it is on, or `never`.
    [[nodiscard]] constexpr TickSpan firstOnWithin(TickSpan ticks) const {
        const TickSpan first = ticks.empty() ? never : shared(ticks, spellFrom(ticks.begin));
        return first.empty() ? never : first;
    }

    /// Calls `visit(TickSpan)` for each whole spell that overlaps `ticks`, earliest first.
    template <typename Visit>
    constexpr void forEachSpell(TickSpan ticks, Visit&& visit) const {
        for (TickSpan spell = spellFrom(ticks.begin); spell.begin < ticks.end; spell = spellFrom(spell.end)) {
            visit(spell);
            if (!switches()) {
                return;
            }
        }
    }

    /// On for the notice that comes before each of this one's spells. It cannot begin before the last has
    /// ended.
    [[nodiscard]] constexpr Pulse notice() const {
        const Tick length = switches() ? std::min(warn, period - on) : Tick(0);
        return {period, length, offset + length, {}, fit};
    }

    bool operator==(const Pulse&) const = default;
};

} // namespace lanesmith
