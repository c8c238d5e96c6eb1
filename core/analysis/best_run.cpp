#include "core/analysis/best_run.h"

#include "core/analysis/plan_questions.h"
#include "core/run/run.h"
#include "core/solve/solver.h"

namespace lanesmith {
namespace {

Stream wholeCourseOf(const SharedPlan& plan) {
    return streamOf(plan, 0, static_cast<int>(plan->sequence.size()));
}

} // namespace

std::vector<Destination> destinationsOf(const SharedPlan& plan) {
    const Stream course = wholeCourseOf(plan);
    std::vector<Destination> destinations;
    course.hedge().goals.forEach([&](int slot) {
        course.hedge().closeOff(destinations.emplace_back(Destination{slot, course.terrain()}).terrain,
                                Columns::only(slot));
    });
    if (destinations.empty()) {
        destinations.push_back({std::nullopt, course.terrain()});
    }
    return destinations;
}

std::optional<Route> tripTo(const Destination& destination, const RunPlan& plan, Tick tick,
                            const std::stop_token& stop) {
    const auto line = plan.scenario.scrollLine ? ScrollLine::State::Waiting : ScrollLine::State::Removed;
    const Player player = startPlayer({.tick = tick, .scroll = line}, plan.width, plan.rules());
    std::optional<Route> route =
        routeFrom(player, plan.sequenceEnd(), destination.terrain, plan.rules(), stop);
    return route && route->back().tick - tick <= plan.scenario.level->timeLimit.value_or(eternity)
               ? route
               : std::nullopt;
}

std::optional<Route> bestRunOf(const SharedPlan& plan, const std::stop_token& stop) {
    const std::vector<Destination> destinations = destinationsOf(plan);
    // For each set of destinations, as bits, the run that has been to them all the soonest.
    std::vector<std::optional<Route>> best(std::size_t{1} << destinations.size());
    best.front().emplace();
    for (std::size_t done = 0; done < best.size(); ++done) {
        for (std::size_t next = 0; best[done] && next < destinations.size(); ++next) {
            std::optional<Route>& rival = best[done | std::size_t{1} << next];
            if (&rival == &best[done]) {
                continue;
            }
            const Tick begins =
                done == 0 ? Tick(0) : best[done]->back().tick + Trips::pauseAfterGoal + oneTick;
            const std::optional<Route> trip = tripTo(destinations[next], *plan, begins, stop);
            if (trip && (!rival || trip->back().tick < rival->back().tick)) {
                rival = best[done];
                rival->insert(rival->end(), trip->begin(), trip->end());
            }
        }
    }
    return best.back();
}

std::optional<Tick> bestTimeOf(const SharedPlan& plan, const std::stop_token& stop) {
    const auto search = [&] {
        Run run(plan, 0);
        if (const std::optional<Route> hops = bestRunOf(plan, stop)) {
            run.playUntil(hops->back().tick, *hops);
        }
        return run.isFinished() ? Answer{run.player().tick.count()} : Answer();
    };
    const Answer answer = questionAboutLevel("best time", plan).answer(search, stop);
    return answer.empty() ? std::nullopt : std::optional(Tick(answer.front()));
}

std::vector<Tick> parTimesFor(Tick best) {
    std::vector<Tick> times;
    for (const int halves : {12, 8, 5}) {
        const std::int64_t seconds = ceilDiv(best.count() * halves, std::int64_t{2} * ticksPerSecond);
        times.emplace_back(std::min(seconds * ticksPerSecond, limits::maxParTime));
    }
    return times;
}

Question questionAboutLevel(std::string_view topic, const SharedPlan& plan) {
    const Level& level = *plan->scenario.level;
    PlanQuestions questions(topic, *plan);
    Question question = questions.opening().with(plan->firstRow()).with(plan->scenario.scrollLine);
    question.with(std::to_string(level.goals.bits)).with(level.timeLimit.value_or(Tick(0)).count());
    const Stream course = wholeCourseOf(plan);
    for (const PlacedChunk& placed : course.chunks()) {
        question.with(questions.chunk(placed.source - plan->chunks.data()))
            .with(std::to_string(placed.rollSeed));
    }
    return question;
}

} // namespace lanesmith
