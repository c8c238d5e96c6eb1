#include "core/study/bot_fit.h"

#include "core/analysis/parallel.h"
#include "core/world/crossing.h"

#include <numeric>

namespace lanesmith {
namespace {

constexpr std::array<std::int64_t, 9> errorsTriedMs{5, 15, 25, 35, 45, 60, 80, 110, 160};
constexpr int attemptsForEachError = 3000;
constexpr int attemptsForEachChunk = 256;
constexpr Range paces{1, 600};

using Crossings = std::vector<RunVisit>;

/// Those that a bot can repeat, and that show how it went.
Crossings crossingsOf(const ChunkVersion& version) {
    Crossings crossings;
    std::ranges::copy_if(version.visits, std::back_inserter(crossings), [](const RunVisit& each) {
        return each.visit->entry && (each.visit->crossed || each.visit->fall) &&
               each.run->attempt.interventions.empty();
    });
    return crossings;
}

/// The ticks from hop to hop. Most are waits for the traffic, so only the quickest third say how fast someone
/// hops.
class HopGaps {
public:
    void add(std::span<const TimedHop> hops) {
        for (std::size_t index = 1; index < hops.size(); ++index) {
            m_gaps.push_back((hops[index].tick - hops[index - 1].tick).count());
        }
    }

    [[nodiscard]] double quickest() {
        const auto third = m_gaps.begin() + (std::ssize(m_gaps) + 2) / 3;
        std::ranges::nth_element(m_gaps, third);
        return std::accumulate(m_gaps.begin(), third, 0.0) /
               std::max(static_cast<double>(third - m_gaps.begin()), 1.0);
    }

private:
    std::vector<std::int64_t> m_gaps;
};

struct BotAttempt {
    Tick entered;
    Player end;
    Route hops;
    bool crossed = false;
};

/// Spread evenly over the crossings, and with the same dice for any skill, so that two skills differ by
/// little else.
std::vector<BotAttempt> repeat(const Crossings& crossings, int attempts, const Skill& skill,
                               const std::stop_token& stop) {
    std::vector<BotAttempt> made(crossings.empty() ? 0 : attempts);
    const auto attempt = [&](std::size_t index) {
        const auto [run, visit] = crossings[index * crossings.size() / attempts];
        const RunPlan& plan = *run->plan;
        const PlannedChunk& planned = *visit->placed.source;
        Terrain terrain(plan.width, 0, plan.scenario.loops());
        appendCopy(terrain, plan.recipe(planned.stage), planned.chunk, visit->placed.rollSeed);
        BotAttempt& each = made[index];
        each.entered = visit->entry->tick;
        each.end = playBot(terrain, plan.rules(), *visit->entry, skill,
                           Dice(index).with(visit->placed.rollSeed), &each.hops);
        each.crossed = hasCrossed(each.end, terrain);
    };
    forEachInParallel(made.size(), attempt, stop);
    return made;
}

/// How bots with one timing error fare, and the pace at which they would have hopped like the testers.
struct ErrorTrial {
    double errorMs;
    double pace;
    double dying;
};

ErrorTrial tryError(const Crossings& crossings, Skill skill, double testersGap, int attempts,
                    const std::stop_token& stop) {
    SampleShare dying;
    HopGaps gaps;
    for (const BotAttempt& attempt : repeat(crossings, attempts, skill, stop)) {
        dying = {dying.part + (attempt.crossed ? 0 : 1), dying.whole + 1};
        gaps.add(attempt.hops);
    }
    const double pace = static_cast<double>(skill.pace.count()) + testersGap - gaps.quickest();
    return {static_cast<double>(skill.hopErrorMs), std::clamp<double>(pace, paces.min, paces.max),
            dying.value()};
}

/// Between the first two trials that lie to either side of that share of deaths, or else the first or the
/// last.
ErrorTrial trialAt(std::span<const ErrorTrial> trials, double dying) {
    const auto above =
        std::ranges::find_if(trials, [&](const ErrorTrial& trial) { return trial.dying >= dying; });
    if (above == trials.begin() || above == trials.end()) {
        return above == trials.begin() ? trials.front() : trials.back();
    }
    const ErrorTrial& below = *std::prev(above);
    const double way = (dying - below.dying) / (above->dying - below.dying);
    return {std::lerp(below.errorMs, above->errorMs, way), std::lerp(below.pace, above->pace, way), dying};
}

void fitSkill(BotFit& fit, const Crossings& crossings, const std::stop_token& stop) {
    HopGaps gaps;
    for (const auto [run, visit] : crossings) {
        const auto firstFrom = [&](Tick tick) {
            return std::ranges::lower_bound(run->attempt.hops, tick, {}, &TimedHop::tick);
        };
        gaps.add({firstFrom(visit->during.begin), firstFrom(visit->during.end)});
    }
    const double testersGap = gaps.quickest();

    // The bots are a sample too, which leaves as much doubt as a smaller one of testers would.
    const int whole = static_cast<int>(1 / (1.0 / fit.dying.whole + 1.0 / attemptsForEachError));
    const auto [low, high] =
        SampleShare{static_cast<int>(std::lround(fit.dying.value() * whole)), whole}.bounds();

    std::vector<ErrorTrial> trials;
    Skill skill = fit.skill;
    skill.pace = Tick(std::lround(std::clamp<double>(testersGap, paces.min, paces.max)));
    for (const std::int64_t error : errorsTriedMs) {
        skill.hopErrorMs = error;
        skill.pace =
            Tick(std::lround(tryError(crossings, skill, testersGap, attemptsForEachError / 10, stop).pace));
        trials.push_back(tryError(crossings, skill, testersGap, attemptsForEachError, stop));
        if (trials.back().dying > high || stop.stop_requested()) {
            break;
        }
    }

    const ErrorTrial best = trialAt(trials, fit.dying.value());
    fit.skill.hopErrorMs = std::lround(best.errorMs);
    fit.skill.pace = Tick(std::lround(best.pace));
    fit.errorMs = {std::lround(trialAt(trials, low).errorMs), std::lround(trialAt(trials, high).errorMs)};
    fit.result = trials.front().dying > high ? BotFit::Result::BetterThanAnyBot
                 : std::ranges::max(trials, {}, &ErrorTrial::dying).dying < low
                     ? BotFit::Result::WorseThanAnyBot
                     : BotFit::Result::Fitted;
}

} // namespace

BotFit fitBots(const Study& study, const std::stop_token& stop) {
    BotFit fit;
    Crossings all;
    for (const ChunkVersion& version : study.versions()) {
        std::ranges::copy(crossingsOf(version), std::back_inserter(all));
    }
    fit.dying = {static_cast<int>(
                     std::ranges::count_if(all, [](const RunVisit& each) { return !each.visit->crossed; })),
                 static_cast<int>(all.size())};
    if (std::min(fit.dying.part, fit.dying.whole - fit.dying.part) >= fewestToFit) {
        fitSkill(fit, all, stop);
    }
    for (const ChunkVersion& version : study.versions()) {
        BotResults& results =
            fit.predictions.emplace_back(BotResults{.deaths = std::vector<int>(version.lanes.size())});
        for (const BotAttempt& attempt :
             repeat(crossingsOf(version), attemptsForEachChunk, fit.skill, stop)) {
            results.add(attempt.end, attempt.entered);
        }
    }
    return fit;
}

} // namespace lanesmith
