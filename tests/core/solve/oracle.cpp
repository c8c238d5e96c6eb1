#include "tests/core/solve/oracle.h"

#include <map>

namespace lanesmith::testing {
namespace {

/// A row, and where the player would have been on it at tick 0.
using Spot = std::pair<Row, std::int64_t>;

/// Asks the simulation itself what each tick brings.
class Oracle {
public:
    Oracle(const Terrain& terrain, const Rules& rules, const OracleQuery& query)
        : m_terrain(terrain), m_rules(rules), m_query(query) {}

    std::optional<Tick> arrival() {
        const Player& start = m_query.start;
        // The tick from which the earliest player on each spot may hop again.
        std::map<Spot, Tick> alive{{spotOf(start), start.nextHop}};
        for (Tick tick = start.tick + oneTick; tick <= m_query.deadline && !alive.empty(); tick += oneTick) {
            const std::vector<Spot> landings = landingsAt(tick, alive);
            std::erase_if(alive, [&](const auto& entry) {
                return !after(entry.first, tick + m_query.slack, std::nullopt) ||
                       lineHasPassed(entry.first, tick);
            });
            for (const Spot& spot : landings) {
                if (spot.first == m_query.goal) {
                    return tick;
                }
                alive.emplace(spot, tick + m_rules.hopCooldown);
            }
        }
        return std::nullopt;
    }

private:
    [[nodiscard]] Spot spotOf(const Player& player) const {
        return {player.row, (player.x - m_terrain[player.row].drift * player.tick.count()).count()};
    }

    /// Where a player on `spot` is after `tick`, unless they die in it or their hop is refused.
    [[nodiscard]] std::optional<Spot> after(const Spot& spot, Tick tick, std::optional<Hop> hop) const {
        Player player{.tick = tick - oneTick,
                      .row = spot.first,
                      .x = Distance(spot.second) + m_terrain[spot.first].drift * (tick.count() - 1),
                      .nextHop = tick,
                      .startRow = m_query.start.startRow,
                      .line = {ScrollLine::State::Removed}};
        const StepEvents events = step(player, m_terrain, m_rules, hop);
        if (events.died || events.refused) {
            return std::nullopt;
        }
        return player.row == m_query.goal ? Spot{player.row, 0} : spotOf(player);
    }

    [[nodiscard]] bool lineHasPassed(const Spot& spot, Tick tick) const {
        ScrollLine line = m_query.start.line;
        const Speed slowest = std::ranges::min_element(m_rules.scrollGears, {}, &ScrollGear::speed)->speed;
        line.position += slowest * (tick - m_query.start.tick);
        return line.hasPassed(spot.first);
    }

    [[nodiscard]] bool landsThroughout(const Spot& from, Hop hop, Tick tick, const Spot& to) const {
        for (Tick off = m_query.slack; off > Tick(0); off -= oneTick) {
            if (after(from, tick + off, hop) != to || after(from, tick - off, hop) != to) {
                return false;
            }
        }
        return true;
    }

    [[nodiscard]] std::vector<Spot> landingsAt(Tick tick, const std::map<Spot, Tick>& alive) const {
        std::vector<Spot> landings;
        for (const auto& [from, ready] : alive) {
            for (const Hop hop : allHops) {
                const std::optional<Spot> to = ready <= tick ? after(from, tick, hop) : std::nullopt;
                if (to && !alive.contains(*to) && !lineHasPassed(*to, tick) &&
                    landsThroughout(from, hop, tick, *to)) {
                    landings.push_back(*to);
                }
            }
        }
        return landings;
    }

    const Terrain& m_terrain;
    const Rules& m_rules;
    OracleQuery m_query;
};

} // namespace

std::optional<Tick> oracleArrival(const Terrain& terrain, const Rules& rules, const OracleQuery& query) {
    return Oracle(terrain, rules, query).arrival();
}

} // namespace lanesmith::testing
