#include "core/run/verify.h"

#include "core/format/chunk_file.h"
#include "core/run/recorder.h"
#include "core/run/replay.h"

namespace lanesmith {

std::optional<Diagnostic> firstErrorIn(const RunPlan& plan) {
    for (const PlannedChunk& planned : plan.chunks) {
        if (const Diagnostics errors = errorsIn(planned.chunk, plan.rules(), "chunk " + inQuotes(planned.id));
            !errors.empty()) {
            return errors.front();
        }
    }
    return std::nullopt;
}

Verification verify(const Recording& recording, const Project& pack, const Terms& terms) {
    const Attempt& attempt = recording.attempt;
    if (recording.chunkAlone) {
        return {Objection::OtherScenario, "chunk", "the run is of one chunk alone, and of no scenario"};
    }
    if (!pack.scenarios.contains(recording.id)) {
        return {Objection::OtherScenario, "scenario", "the pack has no scenario " + inQuotes(recording.id)};
    }
    if (attempt.start) {
        return {Objection::OtherStart, "start", "the run did not begin as its scenario does"};
    }
    if (attempt.rewound) {
        return {Objection::Rewound, "rewound", "the run was rewound"};
    }
    if (const Usage usage(attempt.interventions); (usage.kinds & ~terms.allowed).any()) {
        return {Objection::NotAllowed, "interventions",
                "these are not allowed: " + usageText(usage, ~terms.allowed)};
    }
    if (attempt.elapsed() > terms.longest) {
        return {Objection::TooLong, "outcome",
                "the run is " + std::to_string(attempt.elapsed().count()) +
                    " ticks long, and may be at most " + std::to_string(terms.longest.count())};
    }
    const SharedPlan plan = planRun(pack, recording.id);
    if (const std::optional<Diagnostic> error = firstErrorIn(*plan)) {
        return {Objection::OtherScenario, "scenario", "the pack cannot play it: " + error->text()};
    }
    Outcome actual = outcomeOf(playAttempt(plan, attempt));
    if (actual == attempt.outcome) {
        return {.actual = std::move(actual)};
    }
    return {Objection::OtherOutcome, "outcome",
            differenceOf(attempt.outcome, actual) +
                "; it was made on another pack, or has been changed since",
            actual};
}

std::string usageText(const Usage& usage, InterventionKinds kinds) {
    std::string text;
    for (std::size_t index = 0; index < kinds.size(); ++index) {
        if (kinds[index] && usage.kinds[index]) {
            text += (text.empty() ? "" : ", ") + std::string(interventionNames[index]) + ' ' +
                    std::to_string(usage.counts[index]);
        }
    }
    return text;
}

} // namespace lanesmith
