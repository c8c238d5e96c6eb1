#include "core/analysis/bot.h"

#include "core/analysis/sight.h"
#include "core/solve/line_forecast.h"
#include "core/solve/moves.h"
#include "core/solve/search.h"
#include "core/world/crossing.h"

namespace lanesmith {
namespace {

/// Looks, plans a few rows with the solver, makes the plan's first hop a little off time, and looks again.
class Bot {
public:
    Bot(const Terrain& terrain, const Rules& rules, const Entry& entry, const Skill& skill)
        : m_terrain(terrain), m_rules(rules), m_skill(skill), m_ownRules(rules), m_believed(terrain.width()),
          m_advancedAt(entry.tick) {
        Start start = crossingStart(terrain, entry.tick);
        start.column = entry.column;
        m_player = startPlayer(start, terrain.width(), rules);
        m_ownRules.hopCooldown = std::max(rules.hopCooldown, skill.pace);
    }

    Player play(Dice dice, Route* made) {
        const Tick limit = Course{m_terrain, m_rules, m_player, m_terrain.rows().end}.timeLimit();
        int hops = 0;
        while (!m_player.death && !hasCrossed(m_player, m_terrain) && m_player.tick < limit) {
            const Tick nextLook = m_player.tick + glance;
            const Tick error = hopError(m_skill, dice.with(hops));
            const std::optional<TimedHop> intent = decide();
            if (intent && intent->tick + std::min(error, Tick(0)) <= nextLook) {
                waitUntil(std::max(intent->tick + error, m_player.nextHop) - oneTick);
                const StepEvents events = step(m_player, m_terrain, m_rules, intent->hop);
                m_advancedAt = events.scored ? m_player.tick : m_advancedAt;
                m_readyAt = events.hopped ? m_player.tick + m_ownRules.hopCooldown : m_readyAt;
                if (events.hopped && made != nullptr) {
                    made->push_back({m_player.tick, intent->hop});
                }
                ++hops;
            } else {
                waitUntil(nextLook);
            }
        }
        return m_player;
    }

private:
    static constexpr Tick glance{30};
    /// The slack that it takes where there is room for it.
    static constexpr Tick comfort{42};
    /// The slack that it holds out for. It settles for less as it waits.
    static constexpr Tick firstWanted{24};
    static constexpr Tick leastWanted{12};
    static constexpr std::int64_t waitPerTickGivenUp = 60;
    static constexpr Tick horizon{1200};

    void waitUntil(Tick tick) {
        while (!m_player.death && m_player.tick < tick) {
            step(m_player, m_terrain, m_rules, std::nullopt);
        }
    }

    /// Looks come a glance apart, so on average it is the reaction time before it acts on something new.
    const Terrain& look(RowSpan rows) {
        m_believed.skipTo(rows.begin);
        for (Row row = rows.begin; row < rows.end; ++row) {
            m_believed.append(m_terrain[row]);
            forgetWhatIsUnseen(m_believed.at(row), m_terrain[row], m_player.tick - reactionTime + glance / 2,
                               m_rules);
        }
        return m_believed;
    }

    [[nodiscard]] std::optional<TimedHop> decide() {
        const Row inView = floorDiv((m_player.line.position + m_rules.viewDepth).count(), oneTile.count());
        const Row furthest =
            std::max(m_player.row + 1,
                     std::min({m_player.furthestRow + m_skill.foresight, inView, m_terrain.rows().end}));
        Player self = m_player;
        self.startRow = std::max(self.startRow, self.row - m_skill.foresight);
        self.nextHop = std::max(self.nextHop, m_readyAt);
        const Terrain& believed = look({self.startRow, furthest + 1});

        const Tick wanted =
            std::max(leastWanted, firstWanted - (self.tick - m_advancedAt) / waitPerTickGivenUp);
        const bool pressed = !believed[self.row].isStill || self.line.leadOf(self.row) < oneTile;
        for (Tick slack = wanted;; slack = slack / 2) {
            for (Row goal = furthest; goal > self.furthestRow; --goal) {
                // Short of its full foresight, it makes for firm ground, or for a log that is in sight.
                if (goal == furthest || pressed || !believed[goal].hasKillers) {
                    if (auto hop = firstHop({believed, m_ownRules, self, goal}, slack)) {
                        return hop;
                    }
                }
            }
            if (!pressed || slack < leastWanted / 3) {
                return dodge({believed, m_ownRules, self, furthest});
            }
        }
    }

    /// Aimed as near to the middle of its window as is comfortable.
    [[nodiscard]] static std::optional<TimedHop> firstHop(const Course& course, Tick slack) {
        const Tick deadline = course.ready() + horizon;
        const std::optional<Path> path = search(course, {deadline, slack, true}).path;
        if (!path || !outrunsLine(*path, course)) {
            return std::nullopt;
        }
        return routeOf(hurried(*path, course, std::min(comfort, slackOf(*path, course, deadline)))).front();
    }

    /// With no way on and time running out, the hop to wherever it can stay longest.
    [[nodiscard]] static std::optional<TimedHop> dodge(const Course& course) {
        const Stay here = firstStayOf(course);
        const TickSpan soon{course.ready(), course.ready() + course.rules.hopCooldown * 2};
        std::optional<TimedHop> best;
        Tick longest = here.end;
        for (const Hop hop : allHops) {
            forEachMove(course, here, hop, soon, [&](const Move& move) {
                const TickSpan open = shared(soon, move.window);
                if (here.end < soon.end && !open.empty() && move.to.end > longest) {
                    longest = move.to.end;
                    best = {open.begin + open.size() / 2, hop};
                }
            });
        }
        return best;
    }

    const Terrain& m_terrain;
    const Rules& m_rules;
    const Skill& m_skill;
    Rules m_ownRules;   ///< With its pace for a cooldown.
    Terrain m_believed; ///< Kept from look to look for its memory.
    Player m_player;
    Tick m_advancedAt;
    Tick m_readyAt = -eternity; ///< For the next hop, at its pace.
};

} // namespace

Tick hopError(const Skill& skill, Dice dice) {
    // The sum of twelve even rolls, each a unit wide, has a deviation of one unit.
    constexpr std::int64_t unit = 10'000;
    std::int64_t sum = 0;
    for (int roll = 0; roll < 12; ++roll) {
        sum += dice.with(roll).within({-unit / 2, unit / 2});
    }
    return Tick(floorDiv(sum * skill.hopErrorMs * ticksPerSecond + unit * 500, unit * 1000));
}

Player playBot(const Terrain& terrain, const Rules& rules, const Entry& entry, const Skill& skill, Dice dice,
               Route* hops) {
    return Bot(terrain, rules, entry, skill).play(dice, hops);
}

} // namespace lanesmith
