#pragma once

#include "core/analysis/difficulty.h"
#include "core/analysis/venues.h"
#include "core/solve/solver.h"
#include "core/suggest/brief.h"

#include <functional>

namespace lanesmith {

/// How a chunk feels, beside how hard it is. The first two are means over the solver's routes.
struct Traits {
    Tick waiting;
    double sideHops = 0;
    double water = 0; ///< The share of the lanes that are no rest.

    bool operator==(const Traits&) const = default;
};

/// What a few crossings tell.
struct Glance {
    DifficultyEstimate estimate;
    Tick slack; ///< The least of them.
    Traits traits;
};

/// Why a draft is not offered.
enum class Drawback { NearCopy, HasProblem, HoldsForward, Unproven };

struct Judgement {
    std::optional<Drawback> drawback; ///< If there is one, the rest may be left unknown.
    DifficultyEstimate estimate;
    Rating worst;

    [[nodiscard]] bool isPassed() const { return !drawback && estimate.attempts() == usualAttempts; }
};

/// Judges the chunks of one brief, as the project would if they were kept.
class Critic {
public:
    Critic(Project project, Brief brief, Site site, std::stop_token stop);

    /// About a tenth of the work of `judge`. Nothing if a crossing is too tight, or a lane rule is not met.
    /// Any thread may ask.
    [[nodiscard]] std::optional<Glance> glanceAt(const Chunk& chunk) const;
    /// Runs every check of a chunk, the rest of the bots' attempts, and the proof. It breaks off as soon as
    /// the estimate is no longer `worthGoingOn`.
    [[nodiscard]] Judgement judge(const std::string& id, Chunk chunk, int leastDifference,
                                  DifficultyEstimate estimate,
                                  const std::function<bool(const DifficultyEstimate&)>& worthGoingOn);

    /// Later chunks must differ from this one too.
    void remember(const std::string& id, Chunk chunk) { m_project.chunks[id] = std::move(chunk); }
    [[nodiscard]] bool isTaken(const std::string& id) const;

private:
    [[nodiscard]] bool suitsItsScenarios(const std::string& id, const Chunk& chunk);

    Project m_project;
    Brief m_brief;
    Site m_site;
    std::stop_token m_stop;
    /// The checks that the brief's chunk does not pass, where its locks may leave no way to.
    std::set<std::string> m_excused;
};

} // namespace lanesmith
