#include "core/analysis/venues.h"

#include "core/analysis/roll_proof.h"
#include "core/analysis/vetting.h"

namespace lanesmith {

std::vector<Venue> venuesOf(const Project& project, const std::string& chunkId) {
    std::vector<Venue> venues;
    for (const auto& [id, scenario] : project.scenarios) {
        if (!isUsedBy(scenario, chunkId, project.chunks.at(chunkId))) {
            continue;
        }
        const SharedPlan plan = planRun(project, scenario);
        for (const auto& [serving, ends] : gatesOf(*plan).ofChunks) {
            if (serving.chunk == chunkId) {
                venues.push_back({id, plan->recipe(serving.stage), plan->rules(), ends});
            }
        }
    }
    return venues;
}

bool hasProvenRolls(const std::string& id, const Chunk& chunk, const Venue& venue, int enough, int tries,
                    const std::stop_token& stop) {
    RollProver prover(chunk, venue.recipe, venue.rules, venue.ends, stop);
    for (int tried = 0; enough > 0 && enough <= tries - tried && !stop.stop_requested(); ++tried) {
        enough -= prover.flawOf(rollToTry(id, tried)) ? 0 : 1;
    }
    return enough == 0;
}

} // namespace lanesmith
