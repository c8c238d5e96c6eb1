#include "app/cli/input.h"

#include "core/format/chunk_file.h"
#include "core/format/project_folder.h"
#include "core/format/text_file.h"

#include <iostream>

namespace lanesmith::cli {

Exit exitFor(Severity worst) {
    if (worst == Severity::Unreadable) {
        return Exit::Failed;
    }
    return worst == Severity::Error ? Exit::DesignErrors : Exit::Fine;
}

Exit report(const Diagnostics& diagnostics) {
    for (const Diagnostic& diagnostic : diagnostics) {
        std::cerr << (diagnostic.severity < Severity::Error ? "warning: " : "") << diagnostic.text() << '\n';
    }
    return exitFor(worstOf(diagnostics));
}

Exit withChunk(const Arguments& arguments, Exit (*command)(const Arguments&, const Chunk&, const Rules&)) {
    const Parsed<ProjectFolder> folder = loadLoneChunk(arguments.target);
    if (!folder.value) {
        return report(folder.diagnostics);
    }
    report(folder.value->diagnostics);
    const Project& project = folder.value->project;
    const Chunk& chunk = project.chunks.begin()->second;
    const Exit status = report(errorsIn(chunk, pathText(arguments.target)));
    return status == Exit::Fine ? command(arguments, chunk, project.settings.rules) : status;
}

} // namespace lanesmith::cli
