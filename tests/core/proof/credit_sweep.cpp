#include "tests/core/proof/credit_sweep.h"

#include "core/world/traffic.h"

namespace lanesmith::testing {
namespace {

using Interval = Span<std::int64_t>;
using Credit = std::int16_t;

constexpr int cooldown = 40;
constexpr int rowCredit = 1200;
constexpr int startCredit = 2922;
/// 3896 can be held after the tick of a landing, which has cost one by then.
constexpr int mostCredit = 3896 + 1;
constexpr Credit unmet = 10'000;
constexpr std::int64_t tile = 300'000;
constexpr std::int64_t halfPlayer = tile * 3 / 10;

/// One cooldown of ticks. A hop looks just that far ahead, so each block follows from the one after it.
using Block = std::array<Credit, cooldown>;

/// The ticks of `among` in which `x + drift * tick` lies within `extent`.
Interval whenWithin(std::int64_t x, std::int64_t drift, Interval extent, Interval among) {
    if (drift == 0) {
        return extent.contains(x) ? among : Interval();
    }
    if (drift < 0) {
        return whenWithin(-x, -drift, {1 - extent.end, 1 - extent.begin}, among);
    }
    return {std::max(among.begin, ceilDiv(extent.begin - x, drift)),
            std::min(among.end, ceilDiv(extent.end - x, drift))};
}

/// Stretches of ticks in which something cannot be done. They are read from the last to the first.
class Bans {
public:
    void add(Interval ticks) { m_ticks.push_back(ticks); }
    void sort() { std::ranges::sort(m_ticks, {}, &Interval::end); }

    void paint(Block& block, std::int64_t first) {
        while (!m_ticks.empty() && m_ticks.back().begin >= first + cooldown) {
            m_ticks.pop_back();
        }
        for (auto ban = m_ticks.rbegin(); ban != m_ticks.rend() && ban->end > first; ++ban) {
            std::fill(block.begin() + std::clamp<std::int64_t>(ban->begin - first, 0, cooldown),
                      block.begin() + std::min<std::int64_t>(ban->end - first, cooldown), unmet);
        }
    }

private:
    std::vector<Interval> m_ticks;
};

/// A tile, a pad or a seat on a log, where it is at tick 0.
struct Place {
    Row row;
    Interval extent;
    std::int64_t x;
    std::int64_t drift;
    Interval ticks; ///< In which it is on the field.
    Bans noStaying;
    Bans noLanding;
    Block need;
    Block land;
    Credit later; ///< The need in the tick after the block.
};

struct Way {
    Place* from;
    const Place* to;
    Interval ticks; ///< For which the hop may be planned.
};

/// Of some places or ways, those that matter in each block, from the last block to the first.
template <typename Item>
class Current {
public:
    explicit Current(std::vector<Item>& items) {
        std::ranges::transform(items, std::back_inserter(m_ahead), [](Item& item) { return &item; });
        std::ranges::sort(m_ahead, {}, [](const Item* item) { return item->ticks.end; });
    }

    const std::vector<Item*>& from(std::int64_t first) {
        for (; !m_ahead.empty() && m_ahead.back()->ticks.end > first; m_ahead.pop_back()) {
            m_now.push_back(m_ahead.back());
        }
        std::erase_if(m_now, [&](const Item* item) { return item->ticks.begin >= first + cooldown; });
        return m_now;
    }

private:
    std::vector<Item*> m_ahead;
    std::vector<Item*> m_now;
};

class CreditSweep {
public:
    CreditSweep(const Terrain& terrain, TickSpan ticks, Tick slack)
        : m_terrain(terrain), m_goal(terrain.rows().end - 1), m_field{0, tile * terrain.width()},
          m_entries{ticks.begin.count(), ticks.end.count()}, m_slack(slack.count()),
          m_ticks{m_entries.begin - m_slack, m_entries.end + rowCredit * (m_goal + 1)} {
        for (Row row = 0; row <= m_goal; ++row) {
            addPlaces(row);
        }
        for (Place& from : m_places) {
            const auto near = std::ranges::lower_bound(m_places, from.row - 1, {}, &Place::row);
            for (auto to = near; from.row < m_goal && to != m_places.end() && to->row <= from.row + 1; ++to) {
                if (to->ticks.overlaps(from.ticks)) {
                    addWays(from, *to);
                }
            }
        }
    }

    std::vector<Columns> served() {
        std::vector<Columns> served(m_entries.size());
        Current places(m_places);
        Current ways(m_ways);
        for (std::int64_t first = m_entries.begin + (m_ticks.end - m_entries.begin) / cooldown * cooldown;
             first >= m_entries.begin; first -= cooldown) {
            const std::vector<Place*>& here = places.from(first);
            std::ranges::for_each(here, [&](Place* place) { land(*place, first); });
            std::ranges::for_each(ways.from(first), [&](const Way* way) { hop(*way, first); });
            for (Place* place : here) {
                wait(*place, first);
                for (int at = 0; place->row == 0 && at < cooldown && first + at < m_entries.end; ++at) {
                    served[first + at - m_entries.begin].bits |=
                        (place->need[at] <= startCredit - m_slack ? 1ULL : 0ULL) << place->x / tile;
                }
            }
        }
        return served;
    }

private:
    void land(Place& place, std::int64_t first) const {
        const auto most = static_cast<Credit>(mostCredit - 2 * m_slack);
        if (place.row == m_goal) {
            place.need.fill(startCredit);
        }
        for (int at = 0; at < cooldown; ++at) {
            const auto credit = static_cast<Credit>(place.need[at] + cooldown);
            place.land[at] = credit > most ? unmet : credit;
        }
        place.noLanding.paint(place.land, first);
        place.later = place.need.front();
        place.need.fill(unmet);
    }

    static void hop(const Way& way, std::int64_t first) {
        const auto gain = static_cast<Credit>(rowCredit * (way.to->row - way.from->row));
        Block& need = way.from->need;
        const Block land = way.to->land;
        const auto take = [&](std::int64_t at) {
            need[at] = std::min(need[at], std::max<Credit>(static_cast<Credit>(land[at] - gain), 0));
        };
        if (way.ticks.begin <= first && first + cooldown <= way.ticks.end) {
            for (int at = 0; at < cooldown; ++at) {
                take(at);
            }
            return;
        }
        for (std::int64_t tick = std::max(first, way.ticks.begin);
             tick < std::min(first + cooldown, way.ticks.end); ++tick) {
            take(tick - first);
        }
    }

    static void wait(Place& place, std::int64_t first) {
        Block cost;
        cost.fill(1);
        place.noStaying.paint(cost, first);
        int need = place.later;
        for (int at = cooldown; at-- > 0;) {
            need = std::min<int>(place.need[at], need + cost[at]);
            place.need[at] = static_cast<Credit>(need);
        }
    }

    void addPlaces(Row row) {
        const RolledLane& lane = m_terrain[row];
        if (row == m_goal) {
            // No hop follows, so a rider may land on any of some neighbouring columns.
            lane.footholds.forEachRun([&](Span<int> run) {
                m_places.push_back({row, {tile * run.begin, tile * run.end}, 0, 0, m_ticks});
            });
        } else if (lane.ground == Ground::Water && lane.carries()) {
            forEachObject(lane.own, m_ticks, [&](Interval log, std::int64_t, const Pulse& pulse) {
                const std::int64_t seats = std::max<std::int64_t>(1, (log.size() + tile / 2) / tile);
                for (std::int64_t seat = 0; seat < seats; ++seat) {
                    addPlace(row,
                             {log.begin + ceilDiv(seat * log.size(), seats),
                              log.begin + ceilDiv((seat + 1) * log.size(), seats)},
                             log.begin + (2 * seat + 1) * log.size() / (2 * seats), pulse);
                }
            });
        } else {
            const auto [least, most] =
                std::minmax({-lane.drift.count() * m_ticks.begin, -lane.drift.count() * m_ticks.end});
            for (std::int64_t index = floorDiv(least, tile) - 2; index * tile < most + m_field.end; ++index) {
                const std::int64_t left = index * tile + floorMod(lane.tileEdge.count(), tile);
                if (lane.ground != Ground::Water || lane.own.columns.contains(static_cast<int>(index))) {
                    addPlace(row, {left, left + tile}, left + tile / 2,
                             lane.ground == Ground::Water ? lane.own.pulse : Pulse());
                }
            }
        }
    }

    /// Calls `visit(Interval atTick0, std::int64_t drift, Pulse)` for all that is near the field during
    /// `ticks`.
    template <typename Visit>
    void forEachObject(const RolledLayer& layer, Interval ticks, Visit&& visit) const {
        layer.columns.forEach(
            [&](int column) { visit({tile * column, tile * (column + 1)}, 0, layer.pulse); });
        if (layer.emissionCount == 0) {
            return;
        }
        const std::int64_t flight = (m_field.end + 3 * tile + layer.longest.count()) / layer.slowest.count();
        forEachEmitted(layer, {Tick(ticks.begin - flight - 1), Tick(ticks.end)}, [&](const Mover& mover) {
            const Extent extent = extentAt(layer, mover, Tick(0));
            visit({extent.begin.count(), extent.end.count()}, layer.velocityOf(mover.speed).count(),
                  mover.shape->pulse);
        });
    }

    template <typename Visit>
    static void forEachRun(const Pulse& pulse, bool on, Interval ticks, Visit&& visit) {
        if (pulse.isSteady()) {
            if (on && !ticks.empty()) {
                visit(ticks);
            }
            return;
        }
        for (std::int64_t tick = ticks.begin; tick < ticks.end; ++tick) {
            const std::int64_t begin = tick;
            while (tick < ticks.end && pulse.isOnAt(Tick(tick)) == on) {
                ++tick;
            }
            if (tick > begin) {
                visit({begin, tick});
            }
        }
    }

    void addPlace(Row row, Interval extent, std::int64_t x, const Pulse& afloat) {
        const RolledLane& lane = m_terrain[row];
        Place place{row, extent, x, lane.drift.count(), whenWithin(x, lane.drift.count(), m_field, m_ticks)};
        if (place.ticks.empty()) {
            return;
        }
        const auto kill = [&](Interval ticks) {
            place.noStaying.add({ticks.begin - m_slack, ticks.end + m_slack});
            place.noLanding.add({ticks.begin - m_slack - (cooldown - 1), ticks.end + m_slack});
        };
        const auto block = [&](Interval ticks) {
            place.noLanding.add({ticks.begin - m_slack, ticks.end + m_slack});
        };
        kill({place.ticks.begin - cooldown, place.ticks.begin});
        kill({place.ticks.end, place.ticks.end + cooldown});
        forEachRun(afloat, false, place.ticks, kill);
        for (int index = 0; index < lane.layerCount(); ++index) {
            const RolledLayer& layer = lane.layer(index);
            if (layer.role == Role::Blocks && layer.columns.contains(static_cast<int>(x / tile))) {
                forEachRun(layer.pulse, true, place.ticks, block);
            } else if (layer.role == Role::Kills) {
                forEachObject(
                    layer, place.ticks, [&](Interval object, std::int64_t drift, const Pulse& pulse) {
                        const Interval deadly{object.begin - halfPlayer + 1, object.end + halfPlayer};
                        forEachRun(pulse, true, whenWithin(x, place.drift - drift, deadly, place.ticks),
                                   kill);
                    });
            }
        }
        place.noStaying.sort();
        place.noLanding.sort();
        place.need.fill(unmet);
        m_places.push_back(std::move(place));
    }

    void addWays(Place& from, const Place& to) {
        for (const int aside : {-1, 0, 1}) {
            if ((aside == 0) == (to.row == from.row)) {
                continue;
            }
            const std::int64_t aim = from.x + tile * aside;
            // One may hop in the very tick that would carry one off the field.
            const Interval both{std::max(from.ticks.begin, to.ticks.begin),
                                std::min(from.ticks.end + 1, to.ticks.end)};
            const Interval facing =
                whenWithin(aim, from.drift - to.drift, to.extent, whenWithin(aim, from.drift, m_field, both));
            if (facing.size() > 2 * m_slack) {
                m_ways.push_back({&from, &to, {facing.begin + m_slack, facing.end - m_slack}});
            }
        }
    }

    const Terrain& m_terrain;
    Row m_goal;
    Interval m_field;
    Interval m_entries;
    std::int64_t m_slack;
    Interval m_ticks; ///< No route with credit outlasts them.
    std::vector<Place> m_places;
    std::vector<Way> m_ways;
};

} // namespace

std::vector<Columns> sweepCredit(const Terrain& terrain, TickSpan ticks, Tick slack) {
    return CreditSweep(terrain, ticks, slack).served();
}

} // namespace lanesmith::testing
