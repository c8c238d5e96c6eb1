#include "core/solve/chase.h"

#include "core/solve/line_forecast.h"
#include "core/solve/stay_index.h"

#include <queue>

#include <limits>
#include <tuple>

namespace lanesmith {
namespace {

/// Whom a chase gives up on.
struct Manner {
    Row depth = 0;       ///< Those who are more than this many rows behind the foremost.
    Distance worthwhile; ///< Latecomers who have the line no more than this further back.
};

constexpr Manner thorough{std::numeric_limits<int>::max()};
/// Laggards pile up with the square of a course's length, and the line forgets what happened far behind.
constexpr std::array<Manner, 2> hasty{{{16, oneTile}, {32, oneTile / 2}}};

/// Like the plain search, but a stay is entered again by whoever comes later with the line further back.
class Chase {
public:
    Chase(const Course& course, const Manner& manner)
        : m_course(course), m_manner(manner), m_cooldown(course.rules.hopCooldown),
          m_furthestRow(course.start.row) {}

    Findings run() {
        const Player& start = m_course.start;
        enter(firstStayOf(m_course), {.entered = {.tick = start.tick}, .line = start.line, .parent = nobody},
              m_course.ready());
        while (!m_queue.empty() && m_runners.size() < mostRunners && !m_course.stop.stop_requested()) {
            const Turn turn = m_queue.top();
            m_queue.pop();
            const Row row = m_stays[m_runners[turn.runner].stay].row;
            if (row == m_course.goal) {
                return {pathOf(turn.runner), row};
            }
            if (m_furthestRow - row <= m_manner.depth && keepsPlace(turn)) {
                expand(turn);
            }
        }
        return {std::nullopt, m_furthestRow};
    }

private:
    static constexpr int nobody = -1;
    /// A waiting runner tries each hop again after this long.
    static constexpr Tick retry{30};
    static constexpr std::size_t mostRunners = 1'000'000;

    struct Runner {
        Stride entered;
        ScrollLine line; ///< As the tick of entering ends.
        int parent;
        int stay = 0;
    };

    struct Turn {
        Tick prospect;
        Tick tick;
        int runner;

        bool operator<(const Turn& other) const {
            return std::tie(prospect, tick, runner) > std::tie(other.prospect, other.tick, other.runner);
        }
    };

    /// The line as `tick` ends, for a runner who is still in their stay.
    [[nodiscard]] ScrollLine lineAt(const Runner& runner, Tick tick) const {
        return lineAfter(runner.line, m_stays[runner.stay].row, tick - runner.entered.tick, m_course.rules);
    }

    /// Whether the stay's leader, who is free to hop, has the line at least as far back at `tick`.
    [[nodiscard]] bool isOutdone(const Runner& runner, Tick tick) const {
        const int leader = m_leaders[runner.stay];
        return leader != nobody && m_runners[leader].entered.tick <= tick &&
               lineAt(m_runners[leader], tick).position <=
                   lineAt(runner, tick).position + m_manner.worthwhile;
    }

    bool keepsPlace(const Turn& turn) {
        const Runner& runner = m_runners[turn.runner];
        if (m_leaders[runner.stay] != turn.runner && isOutdone(runner, turn.tick - oneTick)) {
            return false;
        }
        m_leaders[runner.stay] = turn.runner;
        return true;
    }

    void enter(const Stay& stay, Runner runner, Tick ready) {
        runner.stay = m_stays.numberOf(stay);
        if (runner.stay == std::ssize(m_leaders)) {
            m_leaders.push_back(nobody);
        }
        if (!isOutdone(runner, ready - oneTick)) {
            m_runners.push_back(runner);
            schedule(static_cast<int>(m_runners.size()) - 1, ready);
        }
    }

    void schedule(int runner, Tick tick) {
        const Stay& stay = m_stays[m_runners[runner].stay];
        const Tick prospect = m_course.bestArrival(stay.row, tick);
        if (tick <= stay.end && prospect <= m_course.timeLimit()) {
            m_queue.push({prospect, tick, runner});
        }
    }

    void tryHop(int number, const Stride& stride, const Stay& to) {
        const Runner& runner = m_runners[number];
        ScrollLine line = lineAt(runner, stride.tick - oneTick);
        if (line.hasPassed(m_stays[runner.stay].row)) {
            return;
        }
        if (line.state == ScrollLine::State::Waiting) {
            line.state = ScrollLine::State::Moving;
        }
        line.advance(to.row, m_course.rules);
        if (!line.hasPassed(to.row)) {
            enter(to, {stride, line, number}, stride.tick + m_cooldown);
        }
    }

    void expand(const Turn& turn) {
        const Stay from = m_stays[m_runners[turn.runner].stay];
        if (lineAt(m_runners[turn.runner], turn.tick - oneTick).hasPassed(from.row)) {
            return;
        }
        m_furthestRow = std::max(m_furthestRow, from.row);
        const TickSpan ticks{turn.tick, turn.tick + retry};
        for (const Hop hop : allHops) {
            forEachMove(m_course, from, hop, ticks, [&](const Move& move) {
                if (const TickSpan open = shared(ticks, move.window); !open.empty()) {
                    tryHop(turn.runner, {open.begin, hop, move.window}, move.to);
                }
            });
        }
        schedule(turn.runner, ticks.end);
    }

    [[nodiscard]] Path pathOf(int runner) const {
        Path path;
        for (; m_runners[runner].parent != nobody; runner = m_runners[runner].parent) {
            path.push_back(m_runners[runner].entered);
        }
        std::ranges::reverse(path);
        return path;
    }

    const Course& m_course;
    Manner m_manner;
    Tick m_cooldown;
    Row m_furthestRow; ///< On which anyone has lived to hop again.
    StayIndex m_stays;
    std::vector<int> m_leaders; ///< For each stay, the runner in it with the line furthest back.
    std::vector<Runner> m_runners;
    std::priority_queue<Turn> m_queue;
};

} // namespace

Findings searchAheadOfLine(const Course& course, Effort effort) {
    const bool isLong = course.lanes() > hasty.back().depth;
    Findings best{.furthestRow = course.start.row};
    const auto chase = [&](const Manner& manner) {
        Findings found = Chase(course, manner).run();
        best = {std::move(found.path), std::max(best.furthestRow, found.furthestRow)};
    };
    for (const Manner& manner : hasty) {
        if (!best.path && isLong) {
            chase(manner);
        }
    }
    if (!best.path && (effort == Effort::Utmost || !isLong)) {
        chase(thorough);
    }
    return best;
}

} // namespace lanesmith
