#pragma once

#include "core/model/rules.h"
#include "core/solve/path.h"

#include <optional>

namespace lanesmith {

/// A line that is never behind the real one, and simple enough to search against. The lead over it is counted
/// as credit, in ticks: a tick costs one, and a row earns `row`. See "Credit" in docs/solver.md.
struct Pace {
    Tick row;
    Tick start;           ///< Held as the course begins.
    Tick most;            ///< That can be held: with more, the real line would hurry.
    Tick end = -eternity; ///< Owed when ready to hop on from the goal.
    /// If not, a row is worth so much that ticks do not count.
    bool moves = true;
};

/// A proven crossing takes at most this long for each row.
inline constexpr Tick longestPerRow{4 * ticksPerSecond};

[[nodiscard]] bool hasMovingLine(const Rules& rules);
/// For staying ahead of the course's line until the goal.
[[nodiscard]] Pace paceToSurvive(const Course& course);
/// For also ending with the lead that one began with. Nothing if the rules leave no room for that.
[[nodiscard]] std::optional<Pace> paceToGoOn(const Rules& rules, Tick slack);

/// All that a player can make of the hops so far. Waiting longer before them keeps the line further back.
struct Standing {
    Row row = 0; ///< From the course's start.
    Tick ready;  ///< For the next hop, at the earliest.
    // Whoever plans that hop for tick `t` has `min(best, t + ramp) + pace.row * row - t` as credit then.
    Tick best;
    Tick ramp;

    /// Whether whatever can be done from `other`, in the same stay, can be done from here.
    [[nodiscard]] bool outdoes(const Standing& other) const {
        return ready <= other.ready && best >= other.best && ramp >= other.ramp;
    }
};

/// The arithmetic of credit, for hops that may each be `slack` early or late.
class Ledger {
public:
    /// `deadline` is for the last hop, as it is planned.
    Ledger(const Course& course, const Pace& pace, Tick slack, Tick deadline)
        : m_course(course), m_pace(pace), m_slack(slack), m_deadline(deadline) {}

    [[nodiscard]] Standing first() const;
    /// The last tick for which the next hop may be planned.
    [[nodiscard]] Tick lastChance(const Standing& standing) const {
        return std::min(standing.best + m_pace.row * standing.row - m_slack + oneTick, m_deadline);
    }
    /// Nothing if no tick of the stride's window will do.
    [[nodiscard]] std::optional<Standing> after(const Standing& standing, const Stride& stride) const;

    [[nodiscard]] bool allows(const Path& path) const;
    /// A path that it allows, with ticks that keep the pace.
    [[nodiscard]] Path timed(Path path) const;

private:
    [[nodiscard]] Tick latestFor(const Standing& standing, const Stride& stride) const;

    const Course& m_course;
    Pace m_pace;
    Tick m_slack;
    Tick m_deadline;
};

} // namespace lanesmith
