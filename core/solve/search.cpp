#include "core/solve/search.h"

#include "core/solve/line_forecast.h"
#include "core/solve/refuges.h"
#include "core/solve/stay_index.h"

#include <queue>

namespace lanesmith {
namespace {

/// A* over stays, each labelled with the earliest hop into it that is known.
class Search {
public:
    Search(const Course& course, const Demand& demand)
        : m_course(course), m_demand(demand), m_cooldown(course.rules.hopCooldown),
          m_rowWorth(demand.fastest ? m_cooldown : m_cooldown + eagerness), m_lowestRow(course.lowestRow()),
          m_furthestRow(course.start.row), m_refuges(course) {
        m_labels.reserve(256);
        m_closings.reserve(course.goal - m_lowestRow + 1);
        for (Row row = m_lowestRow; row <= course.goal; ++row) {
            m_closings.push_back(demand.slowLine ? slowLinePasses(course, row) : eternity);
        }
    }

    Findings run() {
        reach(firstStayOf(m_course), {.tick = m_course.ready() - m_cooldown}, noParent);
        while (!m_queue.empty() && !m_course.stop.stop_requested()) {
            const auto [priority, number] = m_queue.top();
            m_queue.pop();
            if (priority != priorityOf(number)) {
                continue;
            }
            if (m_stays[number].row == m_course.goal) {
                return {pathTo(number), m_course.goal};
            }
            expand(number);
        }
        return {std::nullopt, m_furthestRow};
    }

private:
    static constexpr int noParent = -1;
    /// A stay on grass never ends, so its hops are tried this many ticks at a time.
    static constexpr Tick slice{300};
    /// How long a wait is preferred to a row less, when any path will do.
    static constexpr Tick eagerness{50};

    struct Label {
        Stride entered;
        int parent;
        Tick untried; ///< Hops out at ticks before this have been tried, or are within the cooldown.
    };

    struct Waiting {
        std::int64_t priority;
        int number;

        bool operator<(const Waiting& other) const { return priority > other.priority; }
    };

    [[nodiscard]] Tick closingOf(Row row) const { return m_closings[row - m_lowestRow]; }

    /// Lowest first. Among equals, that is the one nearest to the goal.
    [[nodiscard]] std::int64_t priorityOf(int number) const {
        constexpr std::int64_t tieBreaks = 1024;
        const Row rowsLeft = m_course.goal - m_stays[number].row;
        const Tick estimate = m_labels[number].untried - m_course.start.tick + m_rowWorth * rowsLeft;
        return estimate.count() * tieBreaks + std::min(rowsLeft, tieBreaks - 1);
    }

    void reach(const Stay& stay, const Stride& stride, int parent) {
        const Label label{stride, parent, stride.tick + m_cooldown};
        const int number = m_stays.numberOf(stay);
        if (number == std::ssize(m_labels)) {
            m_labels.push_back(label);
            m_furthestRow = std::max(m_furthestRow, stay.row);
        } else if (stride.tick < m_labels[number].entered.tick) {
            m_labels[number] = label;
        } else {
            return;
        }
        if (rowsMoved(stride.hop) != 0 && parent != noParent) {
            m_refuges.noteArrival(stay.row, columnAt(stay.x), label.untried);
        }
        m_queue.push({priorityOf(number), number});
    }

    /// From a place that stands, a hop onto a still row always ends in the same stay, which never ends. So it
    /// is no use trying it again, nor hopping back to where one came from.
    [[nodiscard]] bool hasNothingNew(int number, Hop hop, Tick first) const {
        const Label& label = m_labels[number];
        const Row row = m_stays[number].row;
        const bool goesBack = label.parent != noParent && hop == oppositeOf(label.entered.hop);
        return (goesBack || first > label.entered.tick + m_cooldown) &&
               m_course.terrain[row + rowsMoved(hop)].isStill && !m_course.terrain[row].carries();
    }

    void expand(int number) {
        const Stay from = m_stays[number];
        const Tick first = m_labels[number].untried;
        if (m_refuges.isTooLate(from.row, from.x, first)) {
            return;
        }
        const Tick lastInTime = m_demand.deadline - m_cooldown * (m_course.goal - from.row - 1);
        const Tick lastAlive = std::min(from.end, closingOf(from.row));
        const Tick end = std::min(lastAlive - m_demand.slack, lastInTime) + oneTick;
        const TickSpan ticks{first, std::min(end, first + slice)};

        for (const Hop hop : allHops) {
            const Row row = from.row + rowsMoved(hop);
            const Distance x = from.x + oneTile * columnsMoved(hop);
            if (hop != Hop::Up && (row < m_lowestRow || m_refuges.isTooLate(row, x, first + m_cooldown))) {
                continue;
            }
            if (hasNothingNew(number, hop, first)) {
                continue;
            }
            forEachMove(m_course, from, hop, ticks, [&](const Move& move) {
                const Tick closes = std::min(lastAlive + oneTick, closingOf(move.to.row));
                const TickSpan window{move.window.begin, std::min(move.window.end, closes)};
                const Tick tick = std::max(first, window.begin + m_demand.slack);
                if (tick + m_demand.slack < window.end && tick + m_cooldown + m_demand.slack <= move.to.end &&
                    m_course.bestArrival(move.to.row, tick + m_cooldown) <= m_demand.deadline &&
                    !m_refuges.isTooLate(move.to.row, move.to.x, tick + m_cooldown)) {
                    reach(move.to, {tick, hop, window}, number);
                }
            });
        }

        m_labels[number].untried = first + slice;
        if (ticks.end < end) {
            m_queue.push({priorityOf(number), number});
        }
    }

    [[nodiscard]] Path pathTo(int number) const {
        Path path;
        path.reserve(m_closings.size() * 2);
        for (; m_labels[number].parent != noParent; number = m_labels[number].parent) {
            path.push_back(m_labels[number].entered);
        }
        std::ranges::reverse(path);
        return path;
    }

    const Course& m_course;
    Demand m_demand;
    Tick m_cooldown;
    Tick m_rowWorth;
    Row m_lowestRow;
    Row m_furthestRow;
    Refuges m_refuges;
    std::vector<Tick> m_closings; ///< When the slow scroll line passes each row.
    StayIndex m_stays;
    std::vector<Label> m_labels;
    std::priority_queue<Waiting> m_queue;
};

} // namespace

Findings search(const Course& course, const Demand& demand) {
    return Search(course, demand).run();
}

} // namespace lanesmith
