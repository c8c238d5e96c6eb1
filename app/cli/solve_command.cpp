#include "app/cli/input.h"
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

Json solutionJson(const Solution& solution) {
    Json json{{"verdict", nameOf(solution.verdict)}};
    if (solution.crossable()) {
        json["ticks"] = solution.ticks.count();
        json["slack"] = solution.slack.count();
        json["window_ms"] = solution.windowMs();
        json["route"] = routeJson(solution.route);
        json["safe_route"] = routeJson(solution.safe.route);
        json["tightest_hop"] = solution.safe.tightestHop;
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
    std::cout << "Crossable in " << solution.ticks.count() << " ticks ("
              << thousandthsText(solution.ticks.count() * 1000 / ticksPerSecond) << " s), with a window of "
              << solution.windowMs() << " ms (slack " << solution.slack.count() << ").\n";
    printRoute("Fastest route", solution.route);
    printRoute("Safest route", solution.safe.route);
    if (solution.slack < maxSlack) {
        printRoute("Tightest hop", {solution.safe.route[solution.safe.tightestHop]});
    }
}

Exit solveChunk(const Arguments& arguments, const Chunk& chunk, const Rules& rules) {
    if (arguments.column >= chunk.width()) {
        return report({{Severity::Error, pathText(arguments.target), "",
                        outOfRangeText("--column", Unit::Count, *arguments.column, {0, chunk.width() - 1})}});
    }
    const Solution solution =
        solve(rollChunk(chunk, arguments.seed), rules,
              {.tick = arguments.at, .column = arguments.column, .scroll = !arguments.noScroll});
    if (!arguments.json) {
        printSolution(solution, chunk);
    } else {
        std::cout << layOut(solutionJson(solution));
        if (solution.obstacle) {
            std::cerr << obstacleText(*solution.obstacle, chunk) << '\n';
        }
    }
    return solution.crossable() ? Exit::Fine : Exit::DesignErrors;
}

const Registration solveCommand({
    .name = "solve",
    .summary = "Find the fastest and the safest way across a chunk, or prove that there is none",
    .targetName = "CHUNK",
    .targetHelp = "A *.chunk.json file",
    .targetKinds = {"chunk"},
    .optional = {Option::At, Option::Column, Option::Seed, Option::NoScroll, Option::Json},
    .run = [](const Arguments& arguments) { return withChunk(arguments, solveChunk); },
});

} // namespace
} // namespace lanesmith::cli
