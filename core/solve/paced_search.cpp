#include "core/solve/paced_search.h"

#include "core/solve/search.h"
#include "core/solve/stay_index.h"

#include <queue>

#include <algorithm>
#include <ranges>
#include <utility>

namespace lanesmith {
namespace {

/// Like the plain search, but a stay is entered again by whoever comes later with more credit.
class PacedSearch {
public:
    PacedSearch(const Course& course, const Ledger& ledger, Tick slack)
        : m_course(course), m_ledger(ledger), m_slack(slack) {}

    std::optional<Path> run() {
        enter(firstStayOf(m_course), {.standing = m_ledger.first(), .parent = nobody});
        while (!m_queue.empty() && m_visits.size() < mostVisits && !m_course.stop.stop_requested()) {
            const int number = m_queue.top().second;
            m_queue.pop();
            if (m_stays[m_visits[number].stay].row == m_course.goal) {
                return pathTo(number);
            }
            if (!m_visits[number].isOutdone) {
                expand(number);
            }
        }
        return std::nullopt;
    }

private:
    static constexpr int nobody = -1;
    static constexpr std::size_t mostVisits = 200'000;
    /// A stay on grass never ends, so its hops are tried this many ticks at a time.
    static constexpr Tick slice{600};
    /// Any path will do, so a wait this long is preferred to a row less.
    static constexpr Tick eagerness{300};

    struct Visit {
        Standing standing;
        Stride entered;
        int parent;
        int stay = 0;
        int rival = nobody; ///< The last visit to the same stay before this one that is not outdone.
        Tick untried;
        bool isOutdone = false;
    };

    void enter(const Stay& stay, Visit visit) {
        visit.stay = m_stays.numberOf(stay);
        m_lastVisits.resize(std::max<std::size_t>(m_lastVisits.size(), visit.stay + 1), nobody);
        for (int* link = &m_lastVisits[visit.stay]; *link != nobody;) {
            Visit& rival = m_visits[*link];
            if (rival.standing.outdoes(visit.standing)) {
                return;
            }
            rival.isOutdone = visit.standing.outdoes(rival.standing);
            if (rival.isOutdone) {
                *link = rival.rival;
            } else {
                link = &rival.rival;
            }
        }
        visit.rival = std::exchange(m_lastVisits[visit.stay], static_cast<int>(m_visits.size()));
        visit.untried = visit.standing.ready;
        m_visits.push_back(visit);
        schedule(m_lastVisits[visit.stay]);
    }

    void schedule(int number) {
        const Visit& visit = m_visits[number];
        const Row row = m_stays[visit.stay].row;
        m_queue.emplace(eagerness * row - m_course.bestArrival(row, visit.untried), number);
    }

    void expand(int number) {
        const Stay from = m_stays[m_visits[number].stay];
        const Standing standing = m_visits[number].standing;
        const Tick end = std::min(from.end - m_slack, m_ledger.lastChance(standing)) + oneTick;
        const TickSpan ticks{m_visits[number].untried, std::min(end, m_visits[number].untried + slice)};
        for (const Hop hop : allHops) {
            forEachMove(m_course, from, hop, ticks, [&](const Move& move) {
                const Stride stride{.hop = hop, .window = move.window};
                const std::optional<Standing> next = m_ledger.after(standing, stride);
                if (next && next->ready + m_slack <= move.to.end) {
                    enter(move.to, {*next, stride, number});
                }
            });
        }
        m_visits[number].untried = ticks.end;
        if (ticks.end < end) {
            schedule(number);
        }
    }

    [[nodiscard]] Path pathTo(int number) const {
        Path path;
        for (; m_visits[number].parent != nobody; number = m_visits[number].parent) {
            path.push_back(m_visits[number].entered);
        }
        std::ranges::reverse(path);
        return path;
    }

    const Course& m_course;
    const Ledger& m_ledger;
    Tick m_slack;
    StayIndex m_stays;
    std::vector<Visit> m_visits;
    std::vector<int> m_lastVisits; ///< For each stay.
    std::priority_queue<std::pair<Tick, int>> m_queue;
};

} // namespace

std::optional<Path> searchAtPace(const Course& course, const Pace& pace, Tick slack, Tick deadline) {
    // The plain search is far quicker. What it cannot do cannot be done, and what it finds nearly always will
    // do.
    std::optional<Path> path =
        search(course, {.deadline = deadline, .slack = slack, .slowLine = true, .fastest = false}).path;
    const Ledger ledger(course, pace, slack, deadline);
    return !path || ledger.allows(*path) ? path : PacedSearch(course, ledger, slack).run();
}

Margin widestAtPace(const Course& course, const Pace& pace, Tick deadline, Margin known, Tick most) {
    // Tries the most, and then climbs from below: a search that fails costs the most, and a path often has
    // more than was asked of it.
    for (Tick asked = most; known.slack < most; asked = known.slack + oneTick) {
        std::optional<Path> path = searchAtPace(course, pace, asked, deadline);
        if (!path) {
            most = asked - oneTick;
            continue;
        }
        const auto slacks =
            std::views::iota(static_cast<int>(asked.count()), static_cast<int>(most.count()) + 1);
        const auto tooWide = std::ranges::partition_point(
            slacks, [&](int slack) { return Ledger(course, pace, Tick(slack), deadline).allows(*path); });
        known = {std::move(*path), asked + Tick(tooWide - slacks.begin() - 1)};
    }
    return known;
}

} // namespace lanesmith
