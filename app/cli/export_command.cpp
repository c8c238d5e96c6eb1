#include "app/cli/input.h"
#include "app/document/pack_export.h"
#include "core/format/json.h"
#include "core/format/text_file.h"

#include <nlohmann/json.hpp>

#include <iostream>

namespace lanesmith::cli {
namespace {

Exit exportProject(const Arguments& arguments) {
    const Parsed<ProjectFolder> folder = loadProject(arguments.target);
    if (!folder.value) {
        return report(folder.diagnostics);
    }
    const ExportResult result = exportPack(*folder.value, arguments.output);
    const Exit status = report(result.diagnostics);
    if (!result.bytesWritten) {
        std::cerr << "No pack was written.\n";
        return status;
    }

    const std::string file = pathText(arguments.output);
    const std::size_t chunks = folder.value->project.chunks.size();
    if (arguments.json) {
        std::cout << layOut({{"file", file}, {"chunks", chunks}, {"bytes", *result.bytesWritten}});
    } else {
        std::cout << "Wrote " << file << ": " << chunks << (chunks == 1 ? " chunk, " : " chunks, ")
                  << *result.bytesWritten << " bytes\n";
    }
    return Exit::Fine;
}

const Registration exportCommand({
    .name = "export",
    .summary = "Write a project as one self-contained pack for a game",
    .targetName = "PROJECT",
    .targetHelp = "A folder that holds project.json",
    .required = {Option::Output},
    .optional = {Option::Json},
    .run = exportProject,
});

} // namespace
} // namespace lanesmith::cli
