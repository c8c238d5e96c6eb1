#include "core/suggest/critic.h"

#include "core/analysis/chunk_checks.h"
#include "core/edit/ids.h"
#include "core/run/lane_rules.h"
#include "core/solve/pace.h"
#include "core/suggest/ingredients.h"
#include "core/suggest/likeness.h"
#include "core/world/faults.h"

#include <ranges>

namespace lanesmith {
namespace {

constexpr int crossingsAtAGlance = 12;
constexpr int attemptsAtAGlance = 32;
/// With half of these proven, vetting is all but sure to find the rolls that it wants.
constexpr int rollsTried = 8;

double waterIn(const Chunk& chunk) {
    const auto isWater = [](const Lane& lane) { return lane.preset->ground == Ground::Water; };
    const auto isNoRest = [](const Lane& lane) { return !ingredientOf(lane).empty(); };
    return static_cast<double>(std::ranges::count_if(chunk.lanes, isWater)) /
           static_cast<double>(std::max<std::ptrdiff_t>(std::ranges::count_if(chunk.lanes, isNoRest), 1));
}

/// Only what the designer has locked may spoil a rule's pattern.
bool takesLaneRules(const Chunk& chunk, const std::vector<LaneRule>& rules, bool hasLocks) {
    RuledLanes lanes;
    return std::ranges::all_of(std::views::iota(0, rollsTried), [&](Seed seed) {
        const std::optional<RuleTrouble> trouble = applyRules(rules, chunk, seed, lanes);
        return (!trouble || (hasLocks && !trouble->isError())) && !faultFromRules(lanes);
    });
}

} // namespace

Critic::Critic(Project project, Brief brief, Site site, std::stop_token stop)
    : m_project(std::move(project)), m_brief(std::move(brief)), m_site(std::move(site)),
      m_stop(std::move(stop)) {
    if (!m_brief.hasLocks()) {
        return;
    }
    for (const Problem& problem :
         checkChunk({"", *m_brief.like, m_site.rules}, m_stop).value_or(ChunkReport()).problems) {
        if (problem.severity < Severity::Error) {
            m_excused.insert(problem.check);
        }
    }
}

bool Critic::isTaken(const std::string& id) const {
    return std::ranges::any_of(m_project.chunks, [&](const auto& entry) { return sameId(entry.first, id); });
}

std::optional<Glance> Critic::glanceAt(const Chunk& chunk) const {
    const Rules& rules = m_site.rules;
    const auto takes = [&](const auto& laneRules) {
        return takesLaneRules(chunk, laneRules, m_brief.hasLocks());
    };
    if (!faultsOf(chunk).empty() || startFaultOf(chunk, rules) ||
        !std::ranges::all_of(m_site.laneRules, takes)) {
        return std::nullopt;
    }

    Glance glance{.slack = maxSlack, .traits = {.water = waterIn(chunk)}};
    const std::vector<Trial> trials =
        trialsOf(chunk, rules, {.seeds = crossingsAtAGlance, .entriesPerSeed = 1, .hardSeeds = 0});
    for (const Trial& trial : trials) {
        const Solution solution = solve(rollChunk(chunk, trial.seed), rules, trial.entry, m_stop);
        if (!solution.crossable() ||
            (solution.windowMs() < rules.minWindowMs && !m_excused.contains(tightCheck))) {
            return std::nullopt;
        }
        const Route& route = solution.advised.route;
        const auto aside =
            std::ranges::count_if(route, [](const TimedHop& hop) { return rowsMoved(hop.hop) == 0; });
        glance.slack = std::min(glance.slack, solution.trueSlack);
        glance.traits.sideHops += static_cast<double>(aside) / static_cast<double>(trials.size());
        glance.traits.waiting +=
            (route.back().tick - trial.entry.tick - rules.hopCooldown * (std::ssize(route) - 1)) /
            std::ssize(trials);
    }

    const std::optional<DifficultyEstimate> estimate =
        estimateDifficulty(chunk, rules, attemptsAtAGlance, m_stop);
    glance.estimate = estimate.value_or(DifficultyEstimate());
    return estimate ? std::optional(glance) : std::nullopt;
}

Judgement Critic::judge(const std::string& id, Chunk chunk, int leastDifference, DifficultyEstimate estimate,
                        const std::function<bool(const DifficultyEstimate&)>& worthGoingOn) {
    const auto isLike = [&](const Chunk& other) { return isNearCopy(chunk, other, leastDifference); };
    if ((m_brief.like && isLike(*m_brief.like)) ||
        std::ranges::any_of(std::views::values(m_project.chunks), isLike)) {
        return {Drawback::NearCopy};
    }

    const std::optional<ChunkReport> report = checkChunk({id, chunk, m_site.rules}, m_stop);
    const auto counts = [&](const Problem& problem) {
        return problem.severity >= Severity::Error ||
               (problem.check != holdForwardCheck && !m_excused.contains(problem.check));
    };
    if (!report || std::ranges::any_of(report->problems, counts)) {
        return {Drawback::HasProblem};
    }

    while (estimate.attempts() < usualAttempts) {
        if (!worthGoingOn(estimate) || m_stop.stop_requested()) {
            return {.estimate = estimate};
        }
        estimate = refined(estimate, chunk, m_site.rules, estimate.attempts() + attemptsAtAGlance, m_stop)
                       .value_or(estimate);
    }

    Judgement judgement{{}, estimate, report->sample->worst().rating};
    chunk.statedDifficulty = estimate.suggested;
    if (estimate.suggested > 1 &&
        std::ranges::count(report->problems, holdForwardCheck, &Problem::check) > 0) {
        judgement.drawback = Drawback::HoldsForward;
    } else if (!suitsItsScenarios(id, chunk)) {
        judgement.drawback = Drawback::Unproven;
    }
    return judgement;
}

bool Critic::suitsItsScenarios(const std::string& id, const Chunk& chunk) {
    Patch patch = keeping(m_project, m_brief, id, chunk);
    swapInto(m_project, patch);
    std::vector<Venue> venues = venuesOf(m_project, id);
    swapInto(m_project, patch);

    const auto isProven = [](const Venue& venue) { return venue.recipe.isProven(); };
    // One that is meant for no proof is held to a plain one, if the rules allow any.
    if (std::ranges::none_of(venues, isProven) &&
        paceToGoOn(m_site.rules, slackForWindow(m_site.rules.minWindowMs))) {
        venues.push_back({"", {.fair = FairMode::Proven}, m_site.rules, {{}, m_site.keptOpen}});
    }
    return std::ranges::all_of(venues, [&](Venue& venue) {
        // The next chunk may be a suggestion too.
        venue.ends.gate = venue.ends.gate & m_site.keptOpen;
        return !isProven(venue) || hasProvenRolls(id, chunk, venue, rollsTried / 2, rollsTried, m_stop);
    });
}

} // namespace lanesmith
