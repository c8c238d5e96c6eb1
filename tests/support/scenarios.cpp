#include "tests/support/scenarios.h"

#include "core/analysis/vetting.h"
#include "core/format/scenario_file.h"
#include "tests/support/chunks.h"

namespace lanesmith::testing {

Scenario scenarioOf(std::string_view keys) {
    const Parsed<Scenario> parsed = readScenario(R"({"format": 2, )" + std::string(keys) + "}", "test");
    if (!parsed.diagnostics.empty()) {
        throw std::invalid_argument(parsed.diagnostics.back().text());
    }
    return *parsed.value;
}

Project projectOf(std::string_view scenarioKeys, const std::map<std::string, std::string>& chunks) {
    Project project;
    project.settings.itemTables = {{"coins", {{"coin"}}}, {"checkpoint", {{"checkpoint"}}}};
    project.scenarios["s"] = scenarioOf(scenarioKeys);
    for (const auto& [id, lanes] : chunks) {
        project.chunks[id] = chunkOf(lanes);
        project.chunks[id].tags = {"t"};
    }
    return project;
}

const ProjectFolder& samplesAsRead() {
    static const ProjectFolder samples = loadProject(LANESMITH_SOURCE_DIR "/sample_chunks").value.value();
    return samples;
}

const ProjectFolder& vettedSamples() {
    static const ProjectFolder samples = [] {
        ProjectFolder folder = samplesAsRead();
        folder.project = vetted(std::move(folder.project));
        return folder;
    }();
    return samples;
}

} // namespace lanesmith::testing
