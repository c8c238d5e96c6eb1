#include "core/analysis/sweep.h"

#include "core/analysis/parallel.h"
#include "core/analysis/sample.h"
#include "core/edit/lane_edits.h"
#include "core/world/faults.h"

namespace lanesmith {

std::vector<Fairness> fairnessAlong(const Sweep& sweep, const Chunk& chunk, const Rules& rules,
                                    const std::stop_token& stop) {
    if (std::ranges::any_of(faultsOf(chunk),
                            [&](const Fault& fault) { return !sweep.lanes.contains(fault.lane); })) {
        return {};
    }
    const Tick slack = slackForWindow(rules.minWindowMs);
    std::vector<Fairness> found(sweep.steps, Fairness::Closed);
    const auto tryStep = [&](std::size_t step) {
        Chunk changed = chunk;
        for (const int index : sweep.lanes) {
            Lane& lane = changed.lanes[index];
            lane = withSetting(lane, sweep.part, sweep.field,
                               Setting::fixed(sweep.valueAt(static_cast<int>(step))));
            if (faultOf(lane, chunk.width())) {
                return;
            }
        }
        const Terrain terrain = rollChunk(changed, sweep.seed);
        Fairness worst =
            sweep.alsoAt ? trueFairnessOf(terrain, rules, *sweep.alsoAt, slack, stop) : Fairness::Comfortable;
        for (int index = 0; index < sweep.sampledEntries && worst != Fairness::Closed; ++index) {
            worst = std::min(
                worst, trueFairnessOf(terrain, rules, sampledEntry(terrain, rules, index), slack, stop));
        }
        found[step] = worst;
    };
    forEachInParallel(found.size(), tryStep, stop);
    return stop.stop_requested() ? std::vector<Fairness>{} : found;
}

} // namespace lanesmith
