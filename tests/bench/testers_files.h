#pragma once

#include "core/format/project_folder.h"
#include "tests/support/simulated_testers.h"

#include <fstream>

namespace lanesmith::bench {

/// A folder of 50 files, each with the whole of the samples and 200 runs of the novice bot over up to ten
/// chunks.
inline std::filesystem::path simulatedTesters() {
    const Project samples = loadProject(LANESMITH_SOURCE_DIR "/sample_chunks").value.value().project;
    std::filesystem::path folder = LANESMITH_SOURCE_DIR "/build/simulated-testers";
    create_directories(folder);
    for (Seed file = 0; file < 50; ++file) {
        std::ofstream(folder / (std::to_string(file) + ".playtest.json")) << writePlaytest(
            {{{samples, testing::simulatedRuns(samples, "endless", skills[0], 200, 10, 200 * file)}}});
    }
    return folder;
}

} // namespace lanesmith::bench
