#include "tests/bench/bit_mask_search.h"

#include "core/solve/moves.h"

#include <numeric>
#include <utility>

namespace lanesmith::bench {
namespace {

using Mask = std::uint64_t;

/// The ticks for which masks are made at a time.
constexpr std::int64_t block = 256;

/// `fill(lane, ticks, masks)` writes the columns that are safe in each of `ticks`.
template <typename Fill>
std::optional<Tick> arrivalByMasks(const Terrain& terrain, const Rules& rules, Fill fill) {
    const std::int64_t cooldown = rules.hopCooldown.count();
    const std::int64_t lanes = terrain.rows().size();
    // Index 0 is a border, 1 the grass before the chunk, and `lanes + 2` another border.
    const std::int64_t rows = lanes + 3;
    const std::int64_t span = block + cooldown;
    std::vector<Mask> safe(rows * span);
    std::vector<Mask> landable(rows * span);
    std::vector<Mask> ready(rows);
    std::vector<Mask> cooling(rows * cooldown);
    ready[1] = Mask{1} << terrain.width() / 2;

    for (std::int64_t begin = 0, slot = 0; begin < 18'000; begin += block) {
        // No row can be reached sooner than by a dash.
        const std::int64_t top = std::min(lanes + 1, (begin + block) / cooldown + 2);
        for (std::int64_t row = 1; row <= top; ++row) {
            const std::span masks(&safe[row * span], span);
            const std::span throughout(&landable[row * span], span);
            fill(terrain[row - 2], Tick(begin), masks);
            std::ranges::copy(masks, throughout.begin());
            for (std::int64_t covered = 1; covered < cooldown && terrain[row - 2].hasKillers;) {
                const std::int64_t shift = std::min(covered, cooldown - covered);
                for (std::int64_t tick = 0; tick + shift < span; ++tick) {
                    throughout[tick] &= throughout[tick + shift];
                }
                covered += shift;
            }
        }
        for (std::int64_t tick = 0; tick < block; ++tick, slot = slot + 1 == cooldown ? 0 : slot + 1) {
            Mask* const landed = &cooling[slot * rows];
            Mask below = 0;
            Mask here = ready[1] | landed[1];
            for (std::int64_t row = 1; row <= top; ++row) {
                const Mask above = ready[row + 1] | landed[row + 1];
                landed[row] = (below | above | here << 1 | here >> 1) & landable[row * span + tick];
                ready[row] = here & safe[row * span + tick];
                below = std::exchange(here, above);
            }
            if (top == lanes + 1 && below != 0) {
                return Tick(begin + tick);
            }
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Tick> arrivalByPlainMasks(const Terrain& terrain, const Rules& rules) {
    return arrivalByMasks(terrain, rules, [&](const RolledLane& lane, Tick begin, std::span<Mask> masks) {
        std::ranges::fill(masks, lane.footholds.bits);
        const TickSpan ticks{begin, begin + Tick(std::ssize(masks))};
        const Distance reach = rules.playerWidth / 2;
        forEachPassing(lane.own, {Distance(0), lane.width}, ticks, [&](const Mover& mover, TickSpan over) {
            for (Tick tick = std::max(over.begin, begin); tick < std::min(over.end, ticks.end);
                 tick += oneTick) {
                const Extent body = extentAt(lane.own, mover, tick);
                const int first = std::max(columnAt(body.begin - reach + oneTile / 2), 0);
                const int end = columnAt(body.end + reach + oneTile / 2 - Distance(1));
                masks[(tick - begin).count()] &= ~(Columns::upTo(end) - Columns::upTo(first)).bits;
            }
        });
    });
}

std::optional<Tick> arrivalByScheduledMasks(const Terrain& terrain, const Rules& rules) {
    return arrivalByMasks(terrain, rules, [&](const RolledLane& lane, Tick begin, std::span<Mask> masks) {
        if (!lane.hasKillers) {
            std::ranges::fill(masks, lane.footholds.bits);
            return;
        }
        std::ranges::fill(masks, 0);
        const TickSpan ticks{begin, begin + Tick(std::ssize(masks))};
        for (int column = 0; column < terrain.width(); ++column) {
            forEachGap(lane.own, bodyIn(column, rules), {ticks, Tick(0), eternity}, [&](TickSpan gap) {
                for (const Tick change : {std::max(gap.begin, begin), gap.end}) {
                    if (change < ticks.end) {
                        masks[(change - begin).count()] ^= Mask{1} << column;
                    }
                }
            });
        }
        std::partial_sum(masks.begin(), masks.end(), masks.begin(), std::bit_xor());
    });
}

} // namespace lanesmith::bench
