#include "core/solve/pace.h"

#include <algorithm>
#include <ranges>

namespace lanesmith {
namespace {

/// So long that no deadline uses up half of it.
constexpr Tick standingRow{std::int64_t{1} << 40};

/// For a line that is only ever pulled up. Whole rows decide, and the half pays for all the waiting.
Pace standingPace(Distance lead, Distance maxLead) {
    const auto worth = [](Distance rows) { return standingRow * columnAt(rows) + standingRow / 2; };
    return {standingRow, worth(std::min(lead, maxLead)), worth(maxLead), -eternity, false};
}

/// A line of at least `speed`. Whenever the real one is faster, it is further back than `most`.
Pace paceAt(Speed speed, Distance lead, const Rules& rules) {
    const Tick row(oneTile.count() / std::max<std::int64_t>(speed.count(), 1));
    const auto worth = [&](Distance rows) {
        return Tick(floorDiv(rows.count() * row.count(), oneTile.count()));
    };
    Distance most = rules.scrollMaxLead;
    for (const ScrollGear& gear : rules.scrollGears) {
        if (gear.speed > speed) {
            most = std::min(most, gear.lead - gear.speed * oneTick);
        }
    }
    return {row, worth(std::min(lead, most)), worth(most), -worth(-lead)};
}

} // namespace

bool hasMovingLine(const Rules& rules) {
    return std::ranges::any_of(rules.scrollGears,
                               [](const ScrollGear& gear) { return gear.speed > Speed(0); });
}

Pace paceToSurvive(const Course& course) {
    const Rules& rules = course.rules;
    const Distance lead = course.start.line.leadOf(course.start.row);
    if (course.start.line.state == ScrollLine::State::Removed) {
        const Distance outOfSight = oneTile * (course.goal - course.lowestRow());
        return standingPace(outOfSight, outOfSight * 2);
    }
    if (!hasMovingLine(rules)) {
        return standingPace(lead, rules.scrollMaxLead);
    }
    Pace best{.start = -eternity};
    for (const ScrollGear& gear : rules.scrollGears) {
        const Pace pace = paceAt(gear.speed, lead, rules);
        best = pace.start > best.start ? pace : best;
    }
    best.end = -eternity;
    return best;
}

std::optional<Pace> paceToGoOn(const Rules& rules, Tick slack) {
    if (!hasMovingLine(rules)) {
        return standingPace(rules.scrollStart, rules.scrollMaxLead);
    }
    const Speed slowestAllowed(oneTile.count() / longestPerRow.count());
    std::optional<Pace> best;
    for (const ScrollGear& gear : rules.scrollGears) {
        const Pace pace = paceAt(std::max(gear.speed, slowestAllowed), rules.scrollStart, rules);
        // The last hop may be early, which wastes credit, or late, and its cooldown must be paid for too.
        if (pace.most - pace.end >= rules.hopCooldown + slack * 2 && (!best || pace.row > best->row)) {
            best = pace;
        }
    }
    return best;
}

Standing Ledger::first() const {
    const Tick best = m_course.start.tick + m_pace.start;
    return {0, m_course.ready(), best, best - m_course.ready()};
}

Tick Ledger::latestFor(const Standing& standing, const Stride& stride) const {
    const Row rowsLeft = m_course.goal - m_course.start.row - standing.row - rowsMoved(stride.hop);
    return std::min({stride.window.end - oneTick - m_slack, lastChance(standing),
                     m_deadline - m_course.rules.hopCooldown * rowsLeft});
}

std::optional<Standing> Ledger::after(const Standing& standing, const Stride& stride) const {
    const Tick earliest = std::max(standing.ready, stride.window.begin + m_slack);
    const Tick latest = latestFor(standing, stride);
    if (earliest > latest) {
        return std::nullopt;
    }
    const Tick cooldown = m_course.rules.hopCooldown;
    Standing next{standing.row + rowsMoved(stride.hop), earliest + cooldown};
    // Whatever a landing would earn beyond the most is lost, and more of it if the hop is early.
    const Tick room = m_pace.most - m_pace.row * next.row;
    const Tick ramp = m_pace.moves ? std::min(standing.ramp, room - m_slack) : standing.ramp;
    next.best = std::min(standing.best, m_pace.moves ? latest + ramp : m_course.start.tick + room);
    next.ramp = std::min(ramp - cooldown, next.best - next.ready);

    const Tick credit = next.ramp + m_pace.row * next.row - m_slack + oneTick;
    const Tick owed = m_course.start.row + next.row == m_course.goal ? m_pace.end : Tick(0);
    return credit >= owed ? std::optional(next) : std::nullopt;
}

bool Ledger::allows(const Path& path) const {
    std::optional<Standing> standing = first();
    return std::ranges::all_of(path, [&](const Stride& stride) {
        standing = after(*standing, stride);
        return standing.has_value();
    });
}

Path Ledger::timed(Path path) const {
    Standing standing = first();
    for (Stride& stride : path) {
        stride.tick = latestFor(standing, stride);
        standing = *after(standing, stride);
    }
    // The earliest arrival, and each hop before it as late as can be.
    Tick next = standing.ready;
    for (Stride& stride : path | std::views::reverse) {
        next = stride.tick = std::min(stride.tick, next - m_course.rules.hopCooldown);
    }
    return path;
}

} // namespace lanesmith
