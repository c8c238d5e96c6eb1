#include "core/run/near_miss.h"

#include "core/world/place.h"

namespace lanesmith {

std::optional<RunEvent> nearMissOf(const Run& run, const Footprint& left) {
    const Player& player = run.player();
    const RolledLane& lane = run.terrain()[left.row];
    if (lane.isStill || player.death || run.shieldLeft() > Tick(0)) {
        return std::nullopt;
    }
    for (Tick tick = player.tick; tick < player.tick + nearMissHorizon; tick += oneTick) {
        if (const std::optional<Fate> fate =
                fateAt(lane, left.xAt(tick), reachOf(run.plan().rules()), tick)) {
            // Within a tick the hop comes first, so one in this tick would still have been in time.
            return RunEvent{.kind = RunEvent::Kind::NearMiss,
                            .tick = player.tick,
                            .row = left.row,
                            .x = left.xAt(player.tick),
                            .hop = player.facing,
                            .death = fate->death,
                            .margin = tick - player.tick + oneTick,
                            .part = fate->cause,
                            .thing = fate->cause ? run.stream().thingAt(left.row, *fate->cause) : ""};
        }
    }
    return std::nullopt;
}

} // namespace lanesmith
