#include "app/playtest/faithful_replay.h"

#include "core/run/recorder.h"

namespace lanesmith {

Replay faithfulReplayOf(const SharedPlan& plan, const std::string& id, Attempt attempt,
                        const std::string& note) {
    Replay plain = replayOf(plan, id, attempt, note);
    if (!plan->alone || !attempt.start ||
        (plan->scenario.rules.empty() && outcomeOf(plain) == attempt.outcome)) {
        return plain;
    }
    const Scenario scenario{.safeRows = 1,
                            .sequence = {id},
                            .rules = plan->scenario.rules,
                            .fair = plan->scenario.isProven() ? FairMode::Proven : FairMode::Sampled};
    const SharedPlan course = planRun(plain.content, scenario, {{id, {attempt.seed}}});
    attempt.start->row += scenario.safeRows;
    attempt.outcome = outcomeOf(playAttempt(course, attempt));
    return replayOf(course, id, std::move(attempt), note);
}

} // namespace lanesmith
