#include "app/cli/input.h"
#include "core/analysis/parallel.h"
#include "core/format/pack_file.h"
#include "core/format/playtest_file.h"
#include "core/format/text_file.h"
#include "core/model/decimal.h"
#include "core/run/recorder.h"
#include "core/run/replay.h"
#include "core/run/verify.h"

#include <nlohmann/json.hpp>

#include <iostream>

namespace lanesmith::cli {
namespace {

/// A player's words cannot then pass for a line of the verdict, or send commands to the terminal.
std::string quotedWords(const std::string& words) {
    return printable(Json(words).dump());
}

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
        std::cout << "Note: " << quotedWords(recording.note) << '\n';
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

Verification verifyOnItsOwn(const Recording& recording, const Project& content) {
    const Outcome actual =
        outcomeOf(playAttempt(withoutIdleScenery(*planOf(recording, content)), recording.attempt));
    const std::optional<Diagnostic> mismatch = mismatchOf(recording, actual, "");
    return mismatch ? Verification{Objection::OtherOutcome, mismatch->place, mismatch->cause, actual}
                    : Verification{.actual = actual};
}

Json testerVerdictJson(const TesterRun& run, const Verification& verification) {
    Json json{{"id", run.key}, {"tester", run.tester}};
    json.update(verdictJson(run, verification));
    if (run.rating > 0) {
        json["rating"] = run.rating;
    }
    if (!run.played.empty()) {
        json["played"] = run.played;
    }
    return json;
}

void printTesterVerdict(const TesterRun& run, const Outcome& actual, const Catalogue& catalogue) {
    std::cout << quotedWords(run.tester) << " on " << inQuotes(run.id) << ", seed " << run.attempt.seed
              << ": " << headlineOf(actual, catalogue) << " at tick " << actual.tick.count() << ", score "
              << actual.score << (run.attempt.rewound ? ", rewound" : "")
              << (run.rating > 0 ? ", rated " + std::to_string(run.rating) : "")
              << (run.note.empty() ? "" : ". Note: " + quotedWords(run.note)) << '\n';
}

/// On `pack` if there is one, and otherwise each run on the export that it was played on.
Exit verifyPlaytest(const Arguments& arguments, const PlaytestFile& playtest,
                    const std::optional<Project>& pack) {
    Json verdicts = Json::array();
    Diagnostics objections;
    for (std::size_t exportIndex = 0; exportIndex < playtest.exports.size(); ++exportIndex) {
        const std::vector<TesterRun>& runs = playtest.exports[exportIndex].runs;
        const Project& content = pack ? *pack : playtest.exports[exportIndex].pack;
        std::vector<Verification> verifications(runs.size());
        forEachInParallel(runs.size(), [&](std::size_t index) {
            verifications[index] = pack ? verify(runs[index], content, {arguments.allowed})
                                        : verifyOnItsOwn(runs[index], content);
        });
        for (std::size_t index = 0; index < runs.size(); ++index) {
            const Verification& verification = verifications[index];
            verdicts.push_back(testerVerdictJson(runs[index], verification));
            if (verification.objection) {
                objections.push_back(
                    {Severity::Error, pathText(arguments.target),
                     joinPlaces(placeOfRun(playtest, exportIndex, index), verification.place),
                     verification.cause});
            } else if (!arguments.json) {
                printTesterVerdict(runs[index], *verification.actual, content.settings.catalogue);
            }
        }
    }
    if (arguments.json) {
        std::cout << layOut({{"verified", objections.empty()}, {"runs", std::move(verdicts)}});
    } else {
        std::cout << "Verified " << verdicts.size() - objections.size() << " of " << verdicts.size()
                  << (verdicts.size() == 1 ? " run.\n" : " runs.\n");
    }
    return report(objections);
}

Exit verifyReplay(const Arguments& arguments) {
    const Parsed<Project> pack = arguments.pack.empty() ? Parsed<Project>() : loadPack(arguments.pack);
    if (report(pack.diagnostics) != Exit::Fine) {
        // Whatever is wrong with the pack, 1 would blame the player.
        return Exit::Failed;
    }
    if (isNamedAsPlaytest(arguments.target)) {
        const Parsed<PlaytestFile> playtest = loadPlaytest(arguments.target);
        const Exit status = report(playtest.diagnostics);
        return playtest.value ? verifyPlaytest(arguments, *playtest.value, pack.value) : status;
    }
    if (pack.value) {
        const Parsed<SavedRun> run = loadSavedRun(arguments.target);
        const Exit status = report(run.diagnostics);
        return run.value ? tellVerdict(arguments, *run.value,
                                       verify(*run.value, *pack.value, {arguments.allowed}), *pack.value)
                         : status;
    }
    const Parsed<Replay> replay = loadReplay(arguments.target);
    const Exit status = report(replay.diagnostics);
    return replay.value
               ? tellVerdict(arguments, *replay.value, verifyOnItsOwn(*replay.value, replay.value->content),
                             replay.value->content)
               : status;
}

const Registration replayCommand({
    .name = "replay",
    .summary = "Run recorded runs again, and verify that they end as recorded",
    .targetName = "FILE",
    .targetHelp = "A *.replay.json or *.playtest.json file or, with --pack, a saved run",
    .targetKinds = {"replay", "playtest"},
    .optional = {Option::Pack, Option::Allow, Option::Json},
    .run = verifyReplay,
});

} // namespace
} // namespace lanesmith::cli
