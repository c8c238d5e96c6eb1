#include "app/cli/input.h"
#include "core/format/attempt_json.h"
#include "core/format/text_file.h"
#include "core/model/decimal.h"
#include "core/run/replay.h"

#include <nlohmann/json.hpp>

#include <iostream>

namespace lanesmith::cli {
namespace {

Json verdictJson(const Replay& replay, const Outcome& actual) {
    Json json{{"verified", actual == replay.attempt.outcome},
              {replay.chunkAlone ? "chunk" : "scenario", replay.id},
              {"seed", std::to_string(replay.attempt.seed)}};
    json.update(outcomeJson(actual));
    json["hops"] = replay.attempt.hops.size();
    json["practice"] = replay.attempt.isPractice();
    json["note"] = replay.note;
    return json;
}

void printVerdict(const Replay& replay, const Outcome& actual) {
    const Attempt& attempt = replay.attempt;
    const Tick elapsed = std::max(actual.tick - attempt.firstTick(), Tick(0));
    std::cout << (replay.chunkAlone ? "Chunk " : "Scenario ") << inQuotes(replay.id) << ", seed "
              << attempt.seed << (attempt.isPractice() ? ", a practice run.\n" : ".\n")
              << headlineOf(actual, replay.content.settings.catalogue) << " at tick " << actual.tick.count()
              << ", after " << thousandthsText(elapsed.count() * 1000 / ticksPerSecond) << " s.\nScore "
              << actual.score << ", coins " << actual.coins << ", checkpoints " << actual.checkpoints
              << ", hops " << attempt.hops.size() << ".\nState hash " << hashText(actual.stateHash)
              << (actual.stateHash == attempt.outcome.stateHash ? ", as recorded.\n"
                                                                : ", not as recorded.\n");
    if (!replay.note.empty()) {
        // Quoted, so that a note cannot pass for a line of the verdict or send commands to the terminal.
        std::cout << "Note: " << printable(Json(replay.note).dump()) << '\n';
    }
}

Exit verifyReplay(const Arguments& arguments) {
    const Parsed<Replay> replay = loadReplay(arguments.target);
    const Exit status = report(replay.diagnostics);
    if (!replay.value) {
        return status;
    }
    const Outcome actual = outcomeOf(*replay.value);
    if (arguments.json) {
        std::cout << layOut(verdictJson(*replay.value, actual));
    } else {
        printVerdict(*replay.value, actual);
    }
    const std::optional<Diagnostic> mismatch = mismatchOf(*replay.value, actual, pathText(arguments.target));
    return mismatch ? report({*mismatch}) : Exit::Fine;
}

const Registration replayCommand({
    .name = "replay",
    .summary = "Run a recorded run again, and verify that it ends as recorded",
    .targetName = "FILE",
    .targetHelp = "A *.replay.json file",
    .targetKinds = {"replay"},
    .optional = {Option::Json},
    .run = verifyReplay,
});

} // namespace
} // namespace lanesmith::cli
