#include "core/solve/chase.h"

#include "core/solve/line_forecast.h"
#include "core/solve/stay_index.h"

#include <queue>

#include <tuple>

namespace lanesmith {
namespace {

/// Like the plain search, but a stay is entered again by whoever comes later with the line further back.
class Chase {
public:
    explicit Chase(const Course& course) : m_course(course), m_cooldown(course.rules.hopCooldown) {}

    std::optional<Path> run() {
        const Player& start = m_course.start;
        enter(firstStayOf(m_course), {.entered = {.tick = start.tick}, .line = start.line, .parent = nobody},
              m_course.ready());
        while (!m_queue.empty() && m_runners.size() < mostRunners && !m_course.stop.stop_requested()) {
            const Turn turn = m_queue.top();
            m_queue.pop();
            if (m_stays[m_runners[turn.runner].stay].row == m_course.goal) {
                return pathOf(turn.runner);
            }
            if (keepsPlace(turn)) {
                expand(turn);
            }
        }
        return std::nullopt;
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
               lineAt(m_runners[leader], tick).position <= lineAt(runner, tick).position;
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
    Tick m_cooldown;
    StayIndex m_stays;
    std::vector<int> m_leaders; ///< For each stay, the runner in it with the line furthest back.
    std::vector<Runner> m_runners;
    std::priority_queue<Turn> m_queue;
};

} // namespace

std::optional<Path> searchAheadOfLine(const Course& course) {
    return Chase(course).run();
}

} // namespace lanesmith
