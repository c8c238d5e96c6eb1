#include "app/document/pack_export.h"

#include "app/document/atomic_write.h"
#include "core/analysis/scenario_checks.h"
#include "core/analysis/vetting.h"
#include "core/format/pack_file.h"
#include "core/format/project_file.h"
#include "core/format/text_file.h"

namespace lanesmith {

ExportResult exportPack(ProjectFolder folder, const std::filesystem::path& output) {
    folder.project = vetted(std::move(folder.project));
    ExportResult result{.diagnostics = diagnosePack(folder)};
    if (chunkIdOf(output) || scenarioIdOf(output) || output.filename() == projectFileName) {
        result.diagnostics.push_back({Severity::Unreadable, pathText(output), "",
                                      "is the name of a project's own file; call the pack NAME.pack.json"});
    }
    if (worstOf(result.diagnostics) >= Severity::Error) {
        return result;
    }

    const std::string pack = writePack(folder.project);
    std::optional<Diagnostic> failure = sizeRefusal(pathText(output), pack.size(), limits::pack.bytes);
    if (!failure) {
        failure = writeAtomically(output, pack);
    }
    if (failure) {
        result.diagnostics.push_back(*failure);
    } else {
        result.bytesWritten = pack.size();
    }
    return result;
}

} // namespace lanesmith
