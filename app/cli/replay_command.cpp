#include "app/cli/input.h"
#include "core/format/pack_file.h"
#include "core/format/text_file.h"
#include "core/model/decimal.h"
#include "core/run/replay.h"
#include "core/run/verify.h"

#include <nlohmann/json.hpp>

#include <iostream>

namespace lanesmith::cli {
namespace {

Json usageJson(const Usage& usage) {
    Json json = Json::object();
    for (std::size_t kind = 0; kind < interventionNames.size(); ++kind) {
        if (usage.kinds[kind]) {
            json[interventionNames[kind]] = usage.counts[kind];
        }
    }
    return json;
}

Json verdictJson(const Recording& recording, const Verification& verification) {
    Json json{{"verified", !verification.objection},
              {recording.chunkAlone ? "chunk" : "scenario", recording.id},
              {"seed", std::to_string(recording.attempt.seed)}};
    if (verification.objection) {
        json["objection"] = objectionNames[static_cast<std::size_t>(*verification.objection)];
    }
    if (verification.actual) {
        json.update(outcomeJson(*verification.actual));
    }
    json["hops"] = recording.attempt.hops.size();
    json["interventions"] = usageJson(Usage(recording.attempt.interventions));
    json["practice"] = recording.attempt.isPractice();
    json["note"] = recording.note;
    return json;
}

void printVerdict(const Recording& recording, const Outcome& actual, const Catalogue& catalogue) {
    const Attempt& attempt = recording.attempt;
    const Tick elapsed = std::max(actual.tick - attempt.firstTick(), Tick(0));
    std::cout << (recording.chunkAlone ? "Chunk " : "Scenario ") << inQuotes(recording.id) << ", seed "
              << attempt.seed << (attempt.isPractice() ? ", a practice run.\n" : ".\n")
              << headlineOf(actual, catalogue) << " at tick " << actual.tick.count() << ", after "
              << thousandthsText(elapsed.count() * 1000 / ticksPerSecond) << " s.\nScore " << actual.score
              << ", coins " << actual.coins << ", checkpoints " << actual.checkpoints << ", hops "
              << attempt.hops.size() << ".\nState hash " << hashText(actual.stateHash)
              << (actual.stateHash == attempt.outcome.stateHash ? ", as recorded.\n"
                                                                : ", not as recorded.\n");
    if (const Usage usage(attempt.interventions); usage.kinds.any()) {
        std::cout << "Interventions: " << usageText(usage, usage.kinds) << ".\n";
    }
    if (!recording.note.empty()) {
        // Quoted, so that a note cannot pass for a line of the verdict or send commands to the terminal.
        std::cout << "Note: " << printable(Json(recording.note).dump()) << '\n';
    }
}

Exit tellVerdict(const Arguments& arguments, const Recording& recording, const Verification& verification,
                 const Project& content) {
    if (arguments.json) {
        std::cout << layOut(verdictJson(recording, verification));
    } else if (verification.actual) {
        printVerdict(recording, *verification.actual, content.settings.catalogue);
    }
    return verification.objection ? report({{Severity::Error, pathText(arguments.target), verification.place,
                                             verification.cause}})
                                  : Exit::Fine;
}

Exit verifyOnItsOwnContent(const Arguments& arguments) {
    const Parsed<Replay> replay = loadReplay(arguments.target);
    const Exit status = report(replay.diagnostics);
    if (!replay.value) {
        return status;
    }
    Verification verification{.actual = outcomeOf(*replay.value)};
    if (const std::optional<Diagnostic> mismatch = mismatchOf(*replay.value, *verification.actual, "")) {
        verification = {Objection::OtherOutcome, mismatch->place, mismatch->cause, verification.actual};
    }
    return tellVerdict(arguments, *replay.value, verification, replay.value->content);
}

Exit verifyOnPack(const Arguments& arguments) {
    const Parsed<Project> pack = loadPack(arguments.pack);
    if (report(pack.diagnostics); !pack.value) {
        // Whatever is wrong with the pack, 1 would blame the player.
        return Exit::Failed;
    }
    const Parsed<SavedRun> run = loadSavedRun(arguments.target);
    const Exit status = report(run.diagnostics);
    if (!run.value) {
        return status;
    }
    return tellVerdict(arguments, *run.value, verify(*run.value, *pack.value, {arguments.allowed}),
                       *pack.value);
}

Exit verifyReplay(const Arguments& arguments) {
    return arguments.pack.empty() ? verifyOnItsOwnContent(arguments) : verifyOnPack(arguments);
}

const Registration replayCommand({
    .name = "replay",
    .summary = "Run a recorded run again, and verify that it ends as recorded",
    .targetName = "FILE",
    .targetHelp = "A *.replay.json file or, with --pack, a saved run",
    .targetKinds = {"replay"},
    .optional = {Option::Pack, Option::Allow, Option::Json},
    .run = verifyReplay,
});

} // namespace
} // namespace lanesmith::cli
