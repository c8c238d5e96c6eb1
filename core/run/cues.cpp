#include "core/run/cues.h"

namespace lanesmith {

Tick addCues(const Terrain& terrain, RowSpan rows, Tick tick, std::vector<RunEvent>& events) {
    constexpr Tick sirenLead{ticksPerSecond};
    Tick next = tick + Tick(limits::maxInterval);
    for (Row row = rows.begin; row < rows.end; ++row) {
        const RolledLane& lane = terrain[row];
        const auto cue = [&](RunEvent::Kind kind, Tick phase) {
            const Tick since = floorMod(tick - phase, lane.period);
            if (since == Tick(0)) {
                events.push_back({.kind = kind, .row = row});
            }
            next = std::min(next, tick - since + lane.period);
        };
        if (lane.kind == LaneKind::Rail) {
            cue(RunEvent::Kind::Warning, lane.warning.begin);
        }
        for (const Emission& emission : lane.emissions()) {
            if (lane.kind == LaneKind::Rail) {
                cue(RunEvent::Kind::Train, emission.phase);
            } else if (lane.kind == LaneKind::Police) {
                cue(RunEvent::Kind::Siren, emission.phase - sirenLead);
            }
        }
    }
    return next;
}

} // namespace lanesmith
