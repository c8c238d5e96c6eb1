#include "app/cli/input.h"
#include "core/analysis/flaw_text.h"
#include "core/analysis/obstacle_text.h"
#include "core/format/json.h"
#include "core/format/text_file.h"
#include "core/model/decimal.h"
#include "core/solve/solver.h"

#include <nlohmann/json.hpp>

#include <iostream>

namespace lanesmith::cli {
namespace {

Json routeJson(const Route& route) {
    Json hops = Json::array();
    for (const auto& [tick, hop] : route) {
        hops.push_back(Json::array({tick.count(), nameOf(hop)}));
    }
    return hops;
}

/// A solution, and with `--scenario` what a proof makes of its entry.
struct Outcome {
    Solution solution;
    std::int64_t windowWithLineMs = 0;
    std::optional<bool> proven;
    std::string flaw;
};

Json outcomeJson(const Outcome& outcome) {
    const Solution& solution = outcome.solution;
    Json json{{"verdict", nameOf(solution.verdict)}};
    if (solution.crossable()) {
        json["ticks"] = solution.ticks.count();
        json["slack"] = solution.slack.count();
        json["window_ms"] = windowMs(solution.slack);
        json["window_with_line_ms"] = outcome.windowWithLineMs;
        json["route"] = routeJson(solution.route);
        json["safe_route"] = routeJson(solution.safe.route);
        json["tightest_hop"] = solution.safe.tightestHop;
        json["true_window_ms"] = solution.windowMs();
        json["true_route"] = routeJson(solution.advised.route);
    }
    if (outcome.proven) {
        json["proven"] = *outcome.proven;
    }
    if (!outcome.flaw.empty()) {
        json["flaw"] = outcome.flaw;
    }
    return json;
}

void printRoute(std::string_view title, const Route& route) {
    std::cout << title << ':';
    for (const TimedHop& hop : route) {
        std::cout << (&hop == &route.front() ? " " : ", ") << nameOf(hop.hop) << " at " << hop.tick.count();
    }
    std::cout << '\n';
}

void printSolution(const Solution& solution, const Chunk& chunk) {
    if (solution.verdict == Verdict::Impossible) {
        std::cout << "Impossible. " << obstacleText(*solution.obstacle, chunk) << '\n';
        return;
    }
    if (solution.verdict == Verdict::Unproven) {
        std::cout << "Unproven. Every route found loses to the scroll line as it catches up.\n";
        return;
    }
    if (solution.verdict == Verdict::Refuted) {
        return;
    }
    std::cout << "Crossable in " << solution.ticks.count() << " ticks ("
              << thousandthsText(solution.ticks.count() * 1000 / ticksPerSecond) << " s), with a window of "
              << solution.windowMs() << " ms (slack " << solution.trueSlack.count() << ").\n";
    if (solution.trueSlack < solution.slack) {
        std::cout << "A route with " << windowMs(solution.slack) << " ms (slack " << solution.slack.count()
                  << ") cannot be shown to outrun the scroll line.\n";
    }
    printRoute("Fastest route", solution.route);
    printRoute("Safest route", solution.advised.route);
    if (solution.trueSlack < maxSlack) {
        printRoute("Tightest hop", {solution.advised.route[solution.advised.tightestHop]});
    }
}

Outcome outcomeOf(Solution solution) {
    const std::int64_t window = windowMs(std::min(solution.slack, solution.trueSlack));
    return {std::move(solution), window};
}

/// From the chunk's rest row to its gate. The line must then be as far behind as it was.
Outcome solveAsProofDoes(const Arguments& arguments, const LoadedChunk& loaded) {
    RollProver prover(loaded.chunk, loaded.scenario, loaded.rules, *loaded.ends);
    const Terrain terrain = prover.terrainOf(arguments.seed);
    const int column = arguments.column.value_or(prover.usualColumnOf(terrain));
    if (isRestRow(terrain[0]) && !openColumnsOf(terrain[0]).contains(column)) {
        return {.proven = false, .flaw = "column " + std::to_string(column) + " of its rest row is not open"};
    }
    const std::optional<Flaw> flaw =
        prover.flawOf(arguments.seed, {arguments.at, arguments.at + oneTick}, column);
    // Without a rest row to stand on, it is the grass before the chunk.
    const Row from = isRestRow(terrain[0]) ? 0 : -1;
    const ScrollLine::State line =
        arguments.noScroll ? ScrollLine::State::Removed : ScrollLine::State::Moving;
    const Player player = startPlayer({arguments.at, from, column, line}, terrain.width(), loaded.rules);
    const bool hasFault = flaw && flaw->kind == Flaw::Kind::RuleFault;
    Outcome outcome =
        outcomeOf(hasFault ? Solution() : solveFrom(player, loaded.chunk.laneCount(), terrain, loaded.rules));
    outcome.proven = !flaw;
    if (flaw) {
        outcome.flaw = flawText(*flaw, prover);
    }
    if (flaw && flaw->kind == Flaw::Kind::Unserved && !arguments.noScroll) {
        const Tick slack = slackAt(prover.passageOf(terrain), {arguments.at, column});
        outcome.windowWithLineMs = std::min(outcome.windowWithLineMs, slack < Tick(0) ? 0 : windowMs(slack));
    }
    return outcome;
}

Exit solveChunk(const Arguments& arguments, const LoadedChunk& loaded) {
    const Chunk& chunk = loaded.chunk;
    if (arguments.column >= chunk.width()) {
        return report({{Severity::Error, pathText(arguments.target), "",
                        outOfRangeText("--column", Unit::Count, *arguments.column, {0, chunk.width() - 1})}});
    }
    const Outcome outcome = loaded.ends
                                ? solveAsProofDoes(arguments, loaded)
                                : outcomeOf(solve(rollChunk(chunk, arguments.seed), loaded.rules,
                                                  {arguments.at, arguments.column, !arguments.noScroll}));
    const Solution& solution = outcome.solution;
    if (arguments.json) {
        std::cout << layOut(outcomeJson(outcome));
        if (solution.obstacle) {
            std::cerr << obstacleText(*solution.obstacle, chunk) << '\n';
        }
    } else {
        if (solution.verdict != Verdict::Unproven || outcome.flaw.empty()) {
            printSolution(solution, chunk);
        }
        if (outcome.proven) {
            std::cout << (*outcome.proven ? "This entry is proven"
                                          : "This entry is not proven: " + outcome.flaw)
                      << ".\n";
        }
    }
    if (solution.verdict == Verdict::Refuted) {
        return report({{Severity::Unreadable, pathText(arguments.target), "", std::string(refutedText)}});
    }
    return solution.crossable() && outcome.proven.value_or(true) ? Exit::Fine : Exit::DesignErrors;
}

const Registration solveCommand({
    .name = "solve",
    .summary = "Find the fastest and the safest way across a chunk, or prove that there is none",
    .targetName = "CHUNK",
    .targetHelp = "A *.chunk.json file",
    .targetKinds = {"chunk"},
    .optional = {Option::At, Option::Column, Option::Seed, Option::Scenario, Option::NoScroll, Option::Json},
    .run = [](const Arguments& arguments) { return withChunk(arguments, solveChunk); },
});

} // namespace
} // namespace lanesmith::cli
