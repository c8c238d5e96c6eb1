#include "app/cli/input.h"
#include "app/document/pack_export.h"
#include "app/shell/playtest_page.h"
#include "app/themes/looks_export.h"
#include "core/format/json.h"
#include "core/format/text_file.h"

#include <QCoreApplication>
#include <nlohmann/json.hpp>

#include <iostream>
#include <sstream>

namespace lanesmith::cli {
namespace {

std::set<std::string> idsBetweenCommas(const std::string& list) {
    std::set<std::string> ids;
    std::istringstream stream(list);
    for (std::string id; std::getline(stream, id, ',');) {
        ids.insert(id);
    }
    return ids;
}

void describeExport(const Arguments& arguments, const Project& project, const ExportResult& result) {
    const std::string file = pathText(arguments.output);
    const std::string looks = pathText(looksFolderOf(arguments.output));
    if (arguments.json) {
        Json json{{"file", file},
                  {"chunks", project.chunks.size()},
                  {"scenarios", exportableScenarios(project)},
                  {"bytes", *result.bytesWritten},
                  {"content_hash", result.contentHash}};
        if (arguments.looks) {
            json["looks"] = looks;
        }
        std::cout << layOut(json);
        return;
    }
    const auto plural = [](std::size_t count) { return count == 1 ? ", " : "s, "; };
    std::cout << "Wrote " << file << ": " << project.chunks.size() << " chunk"
              << plural(project.chunks.size()) << project.scenarios.size() << " scenario"
              << plural(project.scenarios.size()) << *result.bytesWritten << " bytes, content hash "
              << result.contentHash << '\n'
              << (arguments.looks ? "Wrote its looks in " + looks + '\n' : "");
}

Exit exportProject(const Arguments& arguments) {
    Parsed<ProjectFolder> folder = loadProject(arguments.target);
    if (!folder.value) {
        return report(folder.diagnostics);
    }
    PreparedPack pack = *preparePack(*folder.value, idsBetweenCommas(arguments.scenario));
    if (arguments.web) {
        addPageFiles(pack, *folder.value);
    } else if (arguments.looks) {
        addLooks(pack, *folder.value);
    }
    const PageOffers offers{.rewind = !arguments.noRewind, .advice = !arguments.noAdvice};
    ExportResult result = arguments.web ? exportPage(pack, offers, arguments.output, arguments.force)
                                        : exportPack(pack, arguments.output, arguments.force);
    std::erase_if(result.diagnostics, [](const Diagnostic& each) { return each.severity == Severity::Hint; });
    const Exit status = report(result.diagnostics);
    if (!result.bytesWritten) {
        const bool forceWouldDo = !pack.mayBeWritten(arguments.force) && pack.mayBeWritten(true);
        std::cerr << (arguments.web ? "No page was written" : "No pack was written")
                  << (forceWouldDo ? "; --force writes it all the same.\n" : ".\n");
        return status;
    }
    describeExport(arguments, pack.project, result);
    return Exit::Fine;
}

Exit exportPackOrPage(const Arguments& arguments) {
    if (!arguments.web) {
        return exportProject(arguments);
    }
    // It knows where the program is, and so where the player is.
    int argc = 1;
    std::array<char*, 2> argv{arguments.program, nullptr};
    const QCoreApplication application(argc, argv.data());
    const std::optional<Diagnostic> problem = playerProblem();
    return problem ? report({*problem}) : exportProject(arguments);
}

const Registration exportCommand({
    .name = "export",
    .summary = "Write a project, or with --scenario A,B some of it, as one pack for a game or one web page "
               "for testers",
    .targetName = "PROJECT",
    .targetHelp = "A folder that holds project.json",
    .required = {Option::Output},
    .optional = {Option::Scenario, Option::Looks, Option::Web, Option::NoRewind, Option::NoAdvice,
                 Option::Force, Option::Json},
    .run = exportPackOrPage,
});

} // namespace
} // namespace lanesmith::cli
